import type { Command } from 'commander';

export interface ClientFlags {
  url?: string;
  token?: string;
  json?: boolean;
}

export const DEFAULT_URL = 'http://127.0.0.1:4000';

/** For the commands that call the API. */
export function addClientFlags(command: Command): Command {
  return command
    .option('--url <url>', `the server (DRAWLIST_URL, default ${DEFAULT_URL})`)
    .option('--token <secret>', 'your bearer token (DRAWLIST_TOKEN)')
    .option('--json', 'print the result as JSON');
}

/** Collects the values of a flag that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
