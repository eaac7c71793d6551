import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** Adds `.env` to the environment. A variable that is already there wins, even an empty one. */
export function loadEnvFile(): void {
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return;
  const bytes = readFileSync('.env');
  // PowerShell writes UTF-16. The decoder drops a byte-order mark.
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  for (const [name, value] of Object.entries<string>(parseEnv(text) as Record<string, string>))
    process.env[name] ??= value;
}
