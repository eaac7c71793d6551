import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

/** Anything but a yes is a no, Ctrl-C and Ctrl-D included. */
export function confirm(
  question: string,
  input: Readable = process.stdin,
  output: Writable = process.stderr,
): Promise<boolean> {
  const terminal = createInterface({ input, output });
  return new Promise((resolve) => {
    let answer: string | undefined;
    terminal.on('close', () => {
      if (answer === undefined) output.write('\n');
      resolve(/^y(es)?$/i.test(answer?.trim() ?? ''));
    });
    terminal.question(`${question} [y/N] `, (given) => {
      answer = given;
      terminal.close();
    });
  });
}
