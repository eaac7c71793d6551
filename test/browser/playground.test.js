import { request } from 'node:http';
import { connect } from 'node:net';
import { openPage, startBrowser, startSite } from '../support/browser.js';
import { startDemo, tour } from '../support/demo.js';
import { eventually } from '../support/waiting.js';

let browser, demo;
beforeAll(async () => {
  [browser, demo] = await Promise.all([startBrowser(), startDemo()]);
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

/** The editor draws only the lines in view, so the text comes from its model. */
function textOf(page, pane) {
  return page.evaluate(
    (name) =>
      globalThis.__MONACO.editor
        .getModels()
        .find(({ uri }) => uri.path.includes(name))
        .getValue(),
    pane,
  );
}

function shows(page, expected) {
  return eventually(async () => {
    const answer = JSON.parse(await textOf(page, 'response'));
    expect(answer).toMatchObject(expected);
    return answer;
  });
}

async function ready(page) {
  await page.locator('.graphiql-query-editor .view-line').first().waitFor();
}

async function write(page, editor, text) {
  await page.locator(`${editor} .monaco-editor:visible`).first().click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('Delete');
  await page.evaluate((given) => {
    globalThis.__MONACO.editor
      .getEditors()
      .find((each) => each.hasTextFocus())
      .trigger('keyboard', 'paste', { text: given });
  }, text);
}

const execute = (page) => page.locator('.graphiql-execute-button').click();
const openTab = (page, name) => page.locator(`.graphiql-tab-button[title="${name}"]`).click();
const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

/** Presses the one button until the match is won. */
async function playToWin(page, firstButton) {
  await page.getByRole('button', { name: firstButton }).click();
  for (let number = 2; number <= 12; number++) await page.getByRole('button', { name: `Run step ${number}:` }).click();
  await shows(page, { data: { closeEncounter: { encounter: { proven: true, provenBy: { alias: 'Player' } } } } });
}

async function watchRematch(page) {
  await page.getByRole('button', { name: 'Run step 13:' }).click();
  await page.getByRole('button', { name: 'Run step 14:' }).click();
  await shows(page, { data: { matchChanged: { status: 'OPEN' } } });
  await shows(page, { data: { matchChanged: { status: 'LOST', version: 5, board: [{ value: 20 }, { value: 3 }] } } });
  await page.getByText('That was the whole tour.').waitFor();
}

test('the printed link leads through the whole tour, twice, with one button', async () => {
  const { page, faults } = await openPage(browser, demo.link);
  const proven = async () =>
    (await demo.guest.ask('encounters', { filter: { proven: true } }, 'totalCount')).totalCount;
  const before = await proven();

  for (const firstButton of ['Run step 1:', 'Take the tour again']) {
    await playToWin(page, firstButton);
    await watchRematch(page);
  }

  expect(await proven()).toBe(before + 2);
  expect(await stored(page)).not.toContain('dl_');
  expect(faults).toEqual([]);
}, 120_000);

test("the tour also goes by its tabs and GraphiQL's own button, and a step that comes early names the one before", async () => {
  const { page, faults } = await openPage(browser, demo.link);
  await ready(page);
  const titles = await page
    .locator('.graphiql-tab-button')
    .evaluateAll((tabs) => tabs.filter((tab) => tab.scrollWidth <= tab.clientWidth).map((tab) => tab.textContent));
  expect(titles).toEqual([...tour.steps.map(({ name }) => name), 'AsAdmin']);

  await execute(page);
  await shows(page, { data: { viewer: {} } });
  await openTab(page, 'CheckDrawlist');
  await execute(page);
  await shows(page, { errors: [{ message: 'Run step 2 first: Design two cards.' }] });

  await openTab(page, 'DesignCards');
  await execute(page);
  const { data } = await shows(page, { data: { entity: { card: { status: 'DRAFT' } } } });
  await openTab(page, 'CheckDrawlist');
  expect(JSON.parse(await textOf(page, 'variables'))).toMatchObject({ cardId: data.entity.card.cardId });
  await execute(page);
  await shows(page, { data: { checkDrawlist: { valid: true } } });

  await openTab(page, 'AsAdmin');
  await execute(page);
  await shows(page, {
    data: { users: { nodes: expect.arrayContaining([expect.objectContaining({ alias: 'Admin' })]) } },
  });
  expect(faults).toEqual([]);
});

test('a closed tab of the tour comes back when its step is due', async () => {
  const { page, faults } = await openPage(browser, demo.link);
  await ready(page);
  await page.locator('.graphiql-tab-active .graphiql-tab-close').click();

  await page.getByRole('button', { name: 'Run step 1:' }).click();

  await shows(page, { data: { viewer: { player: expect.stringMatching(/^cc1/) } } });
  expect(faults).toEqual([]);
});

test('a link of another database says what to do', async () => {
  const { page } = await openPage(browser, demo.link.replaceAll('=dl_', '=dl_other'));

  await page.getByRole('button', { name: 'Run step 1:' }).click();

  await shows(page, { errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] });
  expect(await page.locator('.tour-bar').textContent()).toContain('Open the link that the server printed last.');
});

test('without tokens it is a plain IDE, with schema docs, completion and Prettify', async () => {
  const { page, faults } = await openPage(browser, demo.origin);
  await ready(page);
  expect(await page.locator('.tour-bar').count()).toBe(0);
  await execute(page);
  await shows(page, { data: { encounters: { nodes: expect.arrayContaining([expect.objectContaining({ id: 1 })]) } } });

  await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
  await page.locator('.graphiql-doc-explorer').getByRole('link', { name: 'Encounter', exact: true }).click();
  await page.getByText('A single fight against a deck that is drawn in a fixed order.').waitFor();

  await write(page, '.graphiql-query-editor', '{ rules { drawl');
  await eventually(async () => {
    await page.keyboard.press('Control+Space');
    await page.locator('.suggest-widget').getByText('drawlistLength').first().waitFor({ timeout: 2000 });
  });
  await page.keyboard.press('Enter');
  expect(await textOf(page, 'operation')).toContain('{ rules { drawlistLength');

  await write(page, '.graphiql-query-editor', '{rules{quota}}');
  await write(page, '.graphiql-editor-tool', '{"a":1}');
  await page.getByRole('button', { name: 'Prettify' }).click();
  await eventually(async () => expect(await textOf(page, 'operation')).toBe('{\n  rules {\n    quota\n  }\n}\n'));
  expect(await textOf(page, 'variables')).toContain('"a": 1');
  expect(faults).toEqual([]);
});

test('a token under Headers reaches the socket and is not stored, while the query outlasts a reload', async () => {
  const { page, faults } = await openPage(browser, `${demo.origin}/graphql`);
  const { nodes } = await demo.guest.ask('matches', { filter: { statuses: ['OPEN'], encounterId: 2 } }, 'nodes { id }');
  const query = `subscription { matchChanged(id: "${nodes[0].id}") { cards(side: PLAYER, zone: HAND) { zone } } }`;
  await ready(page);
  await write(page, '.graphiql-query-editor', query);
  await page.getByRole('button', { name: 'Headers' }).click();
  await write(page, '.graphiql-editor-tool', JSON.stringify({ authorization: `Bearer ${demo.tokens.player}` }));

  await execute(page);

  await shows(page, { data: { matchChanged: { cards: Array(3).fill({ zone: 'HAND' }) } } });
  await eventually(async () =>
    expect(await page.evaluate(() => sessionStorage['graphiql:tabState'])).toContain(nodes[0].id),
  );
  expect(await stored(page)).not.toContain('dl_');
  await page.reload();
  await ready(page);
  expect(await textOf(page, 'operation')).toBe(query);
  expect(faults).toEqual([]);
});

test("a user's text stays text", async () => {
  const name = '<img src=x onerror=alert(1)>';
  const id = await demo.card(demo.as.designer, { name });
  const { page, faults } = await openPage(browser, `${demo.origin}/graphql`);
  await ready(page);
  await write(page, '.graphiql-query-editor', `{ card(id: ${id}) { name } }`);

  await execute(page);

  await page.locator('.graphiql-response').getByText('onerror=alert(1)').waitFor();
  expect(await page.locator('img').count()).toBe(0);
  expect(faults).toEqual([]);
});

test('it works behind a path prefix', async () => {
  const strip = (url) => (url.startsWith('/game/') ? url.slice('/game'.length) : '/outside-the-prefix');
  const proxy = await startSite((incoming, response) => {
    const { method, headers } = incoming;
    incoming.pipe(
      request(demo.origin + strip(incoming.url), { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  });
  proxy.on('upgrade', ({ url, headers }, client) => {
    const server = connect(demo.env.PORT, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${strip(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    server.on('error', () => client.destroy()).pipe(client);
    client.on('error', () => server.destroy()).pipe(server);
  });
  const { page, faults } = await openPage(browser, `${proxy.origin}/game/${new URL(demo.link).hash}`);

  await playToWin(page, 'Run step 1:');
  await watchRematch(page);

  expect(faults).toEqual([]);
});
