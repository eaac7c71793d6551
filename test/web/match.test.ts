import { startServerInHost } from '../support/command.ts';
import { emptyDatabaseUri, keepForFile } from '../support/scratch.ts';
import { eventually } from '../support/waiting.ts';
import { button, checkScreen, field, lists, MARKUP, NARROW, OUTAGE, sees, SIZES, useApp } from './app.ts';

const app = useApp(() => startServerInHost({ env: { MONGODB_URI: emptyDatabaseUri() } }));
const zone = (page, name) => page.getByRole('group', { name, exact: true });
const names = (page, name) => zone(page, name).locator('.card-name');
const showsVersion = (page, version) =>
  lists(page.locator('.timeline [aria-current] .timeline-version'), [String(version)]);

/** Six versions. Instances 41 to 43 start in the player's hand. */
async function playedMatch() {
  const match = await app.server.match(
    { name: 'Heron', value: 2 },
    { name: 'Gecko', value: 1, traits: ['CHAMELEON'] },
    { name: MARKUP, text: MARKUP },
  );
  await match.player.ask('editProfile', { alias: MARKUP });
  await match.player.ask('editEncounter', { id: match.encounterId, name: MARKUP });
  await match.act('moveCards', { instanceIds: [41, 42], zone: 'BOARD' });
  const actions = [
    { addGlobalEffect: { kind: 'FLASHY_SHOW' } },
    { useCard: { instanceId: 41 } },
    { useCard: { instanceId: 42, targetInstanceId: 41 } },
    { setState: { state: { health: { player: 17 }, [MARKUP]: MARKUP } } },
  ];
  await match.act('applyActions', actions, { note: MARKUP });
  await match.act('buildStack', { instanceIds: [41, 42], target: 6 });
  await match.act('endTurn', { turn: 1 });
  return match;
}

test.each(SIZES)('a guest watches a replay, and its version survives a reload, %s', async (_, size) => {
  const match = await playedMatch();
  await match.close(true);
  const page = await app.open(`/matches/${match.id}`, size);
  await showsVersion(page, 1);
  await page.keyboard.press('End');
  await sees(page, 'The player wins.');
  await page.waitForURL(/\?v=7$/);
  await lists(page.locator('h1'), [MARKUP]);
  await lists(names(page, "Player's hand"), [MARKUP]);

  await button(page, 'Previous turn').click();
  await button(page, 'Step back').click();
  await lists(names(page, 'Stack 1'), ['Heron', 'Gecko']);
  await sees(zone(page, 'Stack 1'), 'Total 6');
  await page.keyboard.press('ArrowLeft');
  await page.waitForURL(/\?v=4$/);
  await page.reload();
  await showsVersion(page, 4);
  await sees(zone(page, 'This turn'), 'Flashy Show');
  await sees(zone(page, 'This turn'), MARKUP);
  await sees(page.getByRole('region', { name: 'The player' }), 'health 17');
  await lists(page.locator('.timeline q'), [MARKUP]);
  await checkScreen(page);

  await zone(page, "Player's board")
    .getByRole('button', { name: /Gecko.*Printed value 1 Value 3.*Copies Heron/ })
    .click();
  await lists(page.getByRole('list', { name: 'Steps to its value' }).getByRole('listitem'), ['Printed 1', 'Copied 3']);
  await checkScreen(page);
  await page.keyboard.press('Escape');
  await button(page, "Encounter's deck: 39 cards").click();
  await lists(page.getByRole('dialog').locator('.card-name'), Array(39).fill('Otter'));
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: /cards are dealt/ }).click();
  await lists(names(page, "Player's hand"), []);
  await field(page, 'Speed').selectOption('4');
  await button(page, 'Play').click();
  await button(page, 'Play from the start').waitFor();
  await showsVersion(page, 7);
});

test('a phone shows both sides of a replay above its controls, and a link to the moment is copied', async () => {
  const match = await playedMatch();
  await match.close(true);
  const page = await app.open(`/matches/${match.id}?v=5`, {
    ...NARROW,
    viewport: { width: 390, height: 720 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await showsVersion(page, 5);
  const [side, bar] = await Promise.all(
    [page.getByRole('region', { name: 'The player' }), page.locator('.replay-bar')].map((part) => part.boundingBox()),
  );
  expect(side.y + side.height).toBeLessThanOrEqual(bar.y);
  await checkScreen(page);

  const moment = `${app.server.origin}/app/matches/${match.id}?v=4`;
  await button(page, 'Step back').click();
  await button(page, 'Copy a link').click();
  await sees(page, 'The link to this moment is copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(moment);
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Copy a link').click();
  expect(await field(page, 'Link').inputValue()).toBe(moment);
});

test('a live match hides a hand from spectators, holds still when paused, and goes on over a restart', async () => {
  const match = await playedMatch();
  const page = await app.open(`/matches/${match.id}`, { allow: OUTAGE });
  const own = await app.open(`/matches/${match.id}`, { as: match.player, allow: OUTAGE });
  await lists(names(own, "Player's hand"), [MARKUP]);
  await own.close();
  await zone(page, "Player's hand").getByRole('img', { name: 'A hidden card' }).waitFor();
  expect(await names(page, "Player's hand").count()).toBe(0);
  await checkScreen(page);

  await match.act('moveCard', { instanceId: 41, zone: 'BOARD' });
  await lists(names(page, "Player's board"), ['Heron']);
  await button(page, 'Pause').click();
  await match.act('moveCard', { instanceId: 42, zone: 'BOARD' });
  await sees(page, '7 / 8');
  await showsVersion(page, 7);
  await button(page, 'Live').click();
  await lists(names(page, "Player's board"), ['Heron', 'Gecko']);

  await app.server.stop('SIGKILL');
  await sees(page, /connection|reach/i);
  app.server = await startServerInHost({ env: app.server.env });
  keepForFile();
  await match.act('drawCards', { side: 'ENCOUNTER' });
  await lists(names(page, "Encounter's hand"), ['Otter']);
  await match.close(false);
  await sees(page, 'The player loses.');
  await lists(names(page, "Player's hand"), [MARKUP]);
});

test('a long match shows without being read whole, and steps without a request', async () => {
  const match = await app.server.match();
  const mutations = (from) =>
    Array.from(
      { length: 100 },
      (_, at) => `a${at}: endTurn(matchId: "${match.id}", input: { turn: ${from + at} }) { __typename }`,
    );
  for (let turn = 1; turn <= 400; turn += 100)
    await match.gameserver.query(`mutation { ${mutations(turn).join(' ')} }`);
  await match.close(true);

  const page = await app.open('/cards');
  const asked = [];
  page.on(
    'request',
    (request) =>
      request.postData()?.includes('MatchEvents') && asked.push(request.postDataJSON().variables.afterVersion),
  );
  await page.goto(`${app.server.origin}/app/matches/${match.id}?v=240`);
  await eventually(async () => expect(await page.locator('.timeline li').count()).toBe(150));
  expect(asked).toEqual([200, 250, 150]);

  // Across the end of a chunk, while no answer comes.
  await page.route('**/graphql', () => {});
  for (let step = 0; step < 15; step++) await page.keyboard.press('ArrowRight');
  await sees(zone(page, 'This turn'), 'Turn 255');
  await page.unrouteAll();
  await field(page, 'Version').fill('20');
  await sees(zone(page, 'This turn'), 'Turn 20');
});

test('a match that does not exist says so', async () => {
  await sees(await app.open('/matches/nothing?v=x'), 'There is no such match');
});
