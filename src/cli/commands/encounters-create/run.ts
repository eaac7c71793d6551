import { randomUUID } from 'node:crypto';
import { checkImageUrl, checkName, optional } from '../../../common/checks.ts';
import { OperatorError } from '../../../common/operator-error.ts';
import { checkParameters, type Parameter } from '../../../common/parameters.ts';
import { quote } from '../../../common/text.ts';
import { CreateEncounterDocument } from '../../../generated/operations.ts';
import { ask, present, requireToken, serverOf } from '../../api/client.ts';
import { readDrawlistFile } from '../../files/drawlist.ts';
import type { ClientFlags } from '../../flags/client.ts';
import { confirm } from '../../terminal/confirm.ts';
import { counted, printJson, printNote, printResult } from '../../terminal/output.ts';
import { type Effects, planEncounter } from './plan.ts';

export interface EncounterFlags extends ClientFlags {
  name?: string;
  imageUrl?: string;
  param?: string[];
  encoding?: string;
  dryRun?: boolean;
  yes?: boolean;
}

export async function runCreateEncounter(file: string, flags: EncounterFlags): Promise<void> {
  const parameters = (flags.param ?? []).map(readParameter);
  checkParameters(parameters);
  const name = optional(flags.name, (given) => checkName('--name', given));
  const imageUrl = optional(flags.imageUrl, checkImageUrl);
  const { lines, notes } = await readDrawlistFile(file, flags.encoding);
  notes.forEach(printNote);

  const server = requireToken(serverOf(flags));
  const { drawlist, extraCards, ...planned } = await planEncounter(server, file, lines);
  const design = { name, imageUrl, parameters, drawlist, extraCards };
  if (flags.dryRun) {
    if (flags.json) return printJson({ dryRun: true, id: null, ...design, ...planned });
    return printResult(`${describe(planned)}\nThe drawlist is valid. Nothing was changed.`);
  }

  printNote(describe(planned));
  if (process.stdin.isTTY && !flags.yes && !(await confirm('Create the encounter?')))
    throw new OperatorError('Nothing was created.');

  const answer = await ask(server, CreateEncounterDocument, { input: { ...design, idempotencyKey: randomUUID() } });
  const { encounter, ...effects } = present(answer.createEncounter);
  if (flags.json) printJson({ dryRun: false, id: encounter.id, ...design, ...effects });
  else printResult(`Created encounter ${encounter.id}${name === null ? '' : ` ${quote(name)}`}.`);
}

function readParameter(pair: string): Parameter {
  const at = pair.indexOf('=');
  if (at < 1) throw new OperatorError(`--param ${quote(pair)} must have the form key=value.`);
  return { key: pair.slice(0, at), value: pair.slice(at + 1) };
}

function describe({ spentCopies, frozenCards }: Effects): string {
  const copies = spentCopies.reduce((sum, { count }) => sum + count, 0);
  return [
    copies > 0 ? `Spends ${counted(copies, 'bought copy', 'bought copies')}:` : 'Spends no bought copies.',
    ...spentCopies.map(({ count, card }) => `  ${count}x #${card.id} ${quote(card.name)}`),
    frozenCards.length > 0
      ? `Freezes ${counted(frozenCards.length, 'draft')}, which can never be edited again:`
      : 'Freezes no drafts.',
    ...frozenCards.map(({ id, name }) => `  #${id} ${quote(name)}`),
  ].join('\n');
}
