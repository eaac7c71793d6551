import { writeFile } from 'node:fs/promises';
import { firstRepeat } from '../../../common/checks.ts';
import { messageOf, OperatorError } from '../../../common/operator-error.ts';
import { quote } from '../../../common/text.ts';
import { CardStatus } from '../../../generated/operations.ts';
import { readCaller } from '../../api/caller.ts';
import { requireToken, serverOf } from '../../api/client.ts';
import { readDesignedCards } from '../../api/pages.ts';
import { MAX_BYTES, MAX_SIZE } from '../../files/bytes.ts';
import { nameKey } from '../../files/card-name.ts';
import { cardsAsCsv, cardsAsJson } from '../../files/write-cards.ts';
import type { ClientFlags } from '../../flags/client.ts';
import { flagKeyword } from '../../flags/keyword.ts';
import { counted, printNote } from '../../terminal/output.ts';

export interface ExportFlags extends ClientFlags {
  format?: string;
  output?: string;
  separator?: string;
  owner?: string;
  status?: string[];
}

export async function runExport(flags: ExportFlags): Promise<void> {
  const format = formatOf(flags);
  const { separator = ',', output } = flags;
  if (separator !== ',' && separator !== ';')
    throw new OperatorError(`--separator cannot be ${quote(separator)}. Choose "," or ";".`);
  const statuses = flags.status?.map((status) => flagKeyword('--status', status, Object.values(CardStatus)));

  const server = serverOf(flags);
  const owner = flags.owner || (await readCaller(requireToken(server))).address;
  const cards = (await readDesignedCards(server, { owner, statuses })).map(({ id, status, ...design }) => design);
  const text = format === 'json' ? cardsAsJson(cards) : cardsAsCsv(cards, separator);

  if (output === undefined) process.stdout.write(text);
  else {
    await writeFile(output, text).catch((error: unknown) => {
      throw new OperatorError(`${output} cannot be written: ${messageOf(error)}`);
    });
    printNote(`Wrote ${counted(cards.length, 'card')} to ${output}.`);
  }

  const shared = firstRepeat(cards.map(({ name }) => nameKey(name)));
  if (shared !== undefined)
    printNote(`Several cards are named ${quote(shared)}. An import goes by name, so first give each its own.`);
  if (Buffer.byteLength(text) > MAX_BYTES) printNote(`The export is over ${MAX_SIZE}. Split it before you import it.`);
}

function formatOf({ format, json, output = '' }: ExportFlags): 'csv' | 'json' {
  if (format === undefined) return json || /\.json$/i.test(output) ? 'json' : 'csv';
  const chosen = flagKeyword('--format', format, ['csv', 'json']);
  if (json && chosen === 'csv')
    throw new OperatorError('--json and --format csv contradict each other. Leave one out.');
  return chosen;
}
