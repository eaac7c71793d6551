import { readFileSync } from 'node:fs';
import { startNode } from '../support/node.js';

test("the README's operations lead from a new card to a proven encounter", async () => {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  const [design, build, open, play, close] = [...readme.matchAll(/```graphql\n(.*?)```/gs)].map(([, query]) => query);
  const node = await startNode();
  const [designer, player, gameserver] = await Promise.all([node.user(), node.user(), node.user('GAMESERVER')]);

  const { lodge, otter } = await designer.query(design);
  const { createEncounter } = await designer.query(build, {
    drawlist: [lodge.card.id, ...Array(39).fill(otter.card.id)],
  });
  const attempt = { encounter: createEncounter.encounter.id, player: player.address };
  const { doEncounter } = await gameserver.query(open, attempt);
  expect((await gameserver.query(play, { match: doEncounter.match.id })).applyActions.changed).toEqual([
    { zone: 'HAND', value: 3 },
  ]);
  expect((await gameserver.query(close, attempt)).closeEncounter.encounter.proven).toBe(true);
});
