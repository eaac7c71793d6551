#!/usr/bin/env node
// `graphql` chooses its slow development checks when it is loaded, so this comes before any import.
process.env.NODE_ENV ??= 'production';

// A container's first process has no default action for a signal, and so would ignore `docker stop`.
if (process.pid === 1) (await import('./signals.ts')).exitOnSignals();

const { run } = await import('./program.ts');
await run(process.argv);
