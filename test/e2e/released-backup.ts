// A release's backup was taken with work still to be done. Beside it are queries, with their answers once that is done.
import { readFileSync } from 'node:fs';
import { Caller } from '../support/caller.ts';
import { drawlist } from '../support/command.ts';
import { fixture } from '../support/fixtures.ts';
import { expectFormat3 } from '../support/format-3.ts';
import { untilTasksAreDone } from '../support/moderation.ts';
import { startNode } from '../support/node.ts';
import { emptyDatabaseUri } from '../support/scratch.ts';
import { eventually } from '../support/waiting.ts';

export function notesOf(format) {
  return JSON.parse(readFileSync(fixture(`format-${format}.json`), 'utf8'));
}

/** Into a new database, whose URI it returns. */
export async function restoreBackup(format) {
  const env = { MONGODB_URI: emptyDatabaseUri() };
  expect(await drawlist(['restore', fixture(`format-${format}.jsonl.gz`)], { env })).toMatchObject({ status: 0 });
  return env.MONGODB_URI;
}

/** Starts a node as `startNode` does, and checks the notes against it. `auditor` is the caller whose answers they have. */
export async function expectWhole({ publicUrl, secret, retries, reads }, flags, options) {
  const node = await startNode({ publicUrl, adminToken: '', ...flags }, options);
  const auditor = new Caller(node.origin, secret);
  await untilTasksAreDone(node);

  for (const [name, input] of retries) await auditor.ask(name, input);
  for (const { query, data } of reads) await eventually(async () => expect(await auditor.query(query)).toEqual(data));
  const [{ url }] = (await auditor.ask('viewer', {}, 'images { nodes { url } }')).images.nodes;
  expect((await fetch(url.replace(publicUrl, node.origin))).headers.get('content-type')).toBe('image/webp');
  await expectFormat3(node);
  return { node, auditor };
}
