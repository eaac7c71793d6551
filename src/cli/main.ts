#!/usr/bin/env node
// `graphql` chooses its slow development checks when it is loaded, so this comes before any import.
process.env.NODE_ENV ??= 'production';

const { run } = await import('./program.ts');
await run(process.argv);
