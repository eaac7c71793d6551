import { OperatorError } from '../../common/operator-error.ts';
import { quote } from '../../common/text.ts';
import type { Server } from './client.ts';

export function foundMatch<Match>(server: Server, id: string, { match }: { match: Match | null }): Match {
  if (!match) throw new OperatorError(`Match ${quote(id)} does not exist at ${server.url.href}.`);
  return match;
}
