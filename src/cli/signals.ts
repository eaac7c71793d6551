import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Makes these signals end the process through `process.exit`, with the status that a shell would show, so that `exit`
 * listeners run. A command that listens for a signal itself, as `serve` does once it is ready, is left to handle it.
 */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) if (!process.listeners(signal).includes(exit)) process.on(signal, exit);
}

function exit(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
}
