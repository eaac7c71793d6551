import { OperatorError } from '../../common/operator-error.ts';
import { counted, printable } from '../terminal/output.ts';

export interface Problem {
  /** Such as "row 3, column C (value)". A problem of the whole file has none. */
  place?: string;
  message: string;
}

/** What is wrong with one value. Whoever catches it knows where the value stands. */
export class BadValue extends Error {}

export function fileRefusal(file: string, problems: Problem[]): OperatorError {
  const lines = problems.map(({ place, message }) => `  ${place ? `${place}: ` : ''}${message}`);
  const head = `${file} has ${counted(problems.length, 'problem')}, so nothing was changed:`;
  return new OperatorError(printable([head, ...lines].join('\n')));
}

export function refuseIfAny(file: string, problems: Problem[]): void {
  if (problems.length > 0) throw fileRefusal(file, problems);
}

/** For a file that cannot be read at all. The reason goes on from the file's name. */
export function unreadable(file: string, reason: string): OperatorError {
  return new OperatorError(printable(`${file} ${reason}`));
}
