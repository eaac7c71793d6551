import { pino } from 'pino';
import { prepareDemo } from '../../src/demo/prepare.ts';
import { openDatabase } from '../../src/storage/open.ts';
import { prepareStorage } from '../../src/storage/prepare.ts';
import { Caller, schema } from '../support/caller.ts';
import { startServer, startServerInHost } from '../support/command.ts';
import { startDemo } from '../support/demo.ts';
import { startNode } from '../support/node.ts';
import { emptyDatabaseUri } from '../support/scratch.ts';

const WORLD = `{
  cards(first: 100, filter: { statuses: [DRAFT, TRIAL, PERMANENT, SUSPENDED, BANNED, ADVENTURE_ITEM] }) { nodes { name type status traits } }
  encounters { nodes { name proven } }
  matches { nodes { status version turn effects { kind } cards(side: PLAYER) { zone value modification { chameleonTargetId } } } }
  users { totalCount }
}`;

const valuesOf = (name) =>
  new Set(
    schema
      .getType(name)
      .getValues()
      .map(({ value }) => value),
  );
const whoIs = (caller) => caller.ask('viewer', {}, 'address alias roles');

describe('a first start', () => {
  let demo;
  beforeAll(async () => {
    demo = await startDemo();
  });

  test('has cards of every type, status and trait, a proven encounter and a match in mid-turn', async () => {
    const { cards, encounters } = await demo.as.admin.query(WORLD);
    const open = await demo.as.player.ask(
      'matches',
      { filter: { statuses: ['OPEN'] } },
      'nodes { effects { kind } cards { zone modification { chameleonTargetId } } }',
    );

    expect(cards.nodes).toHaveLength(30);
    expect(new Set(cards.nodes.map(({ type }) => type))).toEqual(valuesOf('CardType'));
    expect(new Set(cards.nodes.map(({ status }) => status))).toEqual(valuesOf('CardStatus'));
    expect(new Set(cards.nodes.flatMap(({ traits }) => traits))).toEqual(valuesOf('CardTrait'));
    expect(encounters.nodes.map(({ proven }) => proven)).toEqual([true, false, false]);
    expect(open.nodes).toMatchObject([{ effects: [{ kind: 'FLASHY_SHOW' }] }]);
    expect(open.nodes[0].cards).toContainEqual({ zone: 'BOARD', modification: { chameleonTargetId: 45 } });
  });

  test('prints the tokens of five users, and makes no other user or token', async () => {
    const { nodes } = await demo.as.admin.ask('users', {}, 'nodes { tokens { label } }');

    expect(await Promise.all(Object.values(demo.as).map(whoIs))).toMatchObject([
      { alias: 'Designer', roles: [] },
      { alias: 'Player', roles: [] },
      { alias: 'Gameserver', roles: ['GAMESERVER'] },
      { alias: 'Moderator', roles: ['MODERATOR'] },
      { alias: 'Admin', roles: ['ADMIN'] },
    ]);
    expect(nodes).toEqual(Array(5).fill({ tokens: [{ label: 'Demo' }] }));
    for (const [part, secret] of Object.entries(demo.tokens))
      expect(demo.run.stdout).toMatch(new RegExp(`^ +${part} +${secret}$`, 'm'));
    expect(demo.run.stdout).not.toContain('first admin');
  });

  test('serves a browser the playground, with no token in it', async () => {
    const page = await fetch(`${demo.origin}/graphql`, { headers: { accept: 'text/html,*/*;q=0.8' } });
    const html = await page.text();
    const assets = [...html.matchAll(/(?:href|src)="(.*?)"/g)].map(([, path]) => path);

    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(html).not.toContain('dl_');
    expect(assets).toHaveLength(4);
    for (const path of assets) {
      const asset = await fetch(`${demo.origin}/${path}`);
      const plain = await fetch(`${demo.origin}/${path}`, { headers: { 'accept-encoding': 'identity' } });
      const text = await asset.text();
      expect([asset, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
      expect(asset.headers.get('cache-control')).toContain('immutable');
      expect(text === (await plain.text())).toBe(true);
      expect(Object.values(demo.tokens).filter((secret) => text.includes(secret))).toEqual([]);
      if (path.includes('licences')) expect(text).toMatch(/^graphiql \d.*\n\nMIT License/m);
    }
  });

  test('answers a query in the address bar, and serves no file but the built ones', async () => {
    const get = (path) => fetch(demo.origin + path, { headers: { accept: 'text/html,*/*;q=0.8' } });

    expect(await (await get('/graphql?query={rules{drawlistLength}}')).json()).toEqual({
      data: { rules: { drawlistLength: 40 } },
    });
    for (const name of ['', 'missing.js', 'index.html', '..%2Fcli%2Fmain.js'])
      expect((await get(`/playground/${name}`)).status).toBe(404);
  });
});

test('a restart keeps what the user did and gives back a lost role, and both links work', async () => {
  const first = await startDemo();
  await first.card(first.as.designer, { name: 'My Own' });
  await first.as.admin.ask('setCardStatus', { id: 1, status: 'BANNED' });
  const gameserver = await whoIs(first.as.gameserver);
  await first.as.admin.ask('setUserRoles', { user: gameserver.address, roles: [] });
  const before = await first.as.admin.query(WORLD);
  await first.stop();

  const second = await startDemo(first.env);

  expect(await second.as.admin.query(WORLD)).toEqual(before);
  expect(second.link).not.toBe(first.link);
  expect(await whoIs(second.as.gameserver)).toEqual(gameserver);
  for (const part of Object.keys(first.as)) expect(await whoIs(first.as[part])).toEqual(await whoIs(second.as[part]));
  await second.stop();

  const real = await startServerInHost({ env: { DRAWLIST_DATA_DIR: first.env.DRAWLIST_DATA_DIR } });
  expect(await real.guest.ask('cards', {}, 'totalCount')).toEqual({ totalCount: 0 });
});

test('with the web app off, the tour is the only link', async () => {
  const { run, link } = await startDemo({ DRAWLIST_WEB: 'off' });

  expect(run.stdout.match(/http\S+#\S+/g)).toEqual([link]);
});

test('--json prints the tokens and the links, and DRAWLIST_ADMIN_TOKEN works beside them', async () => {
  const server = await startServer({ args: ['--demo', '--json'] });
  const { url, tokens, app, playground, ...rest } = JSON.parse(server.run.stdout);

  expect(rest).toEqual({ database: `drawlist_demo in ${server.env.DRAWLIST_DATA_DIR}` });
  expect(app).toBe(`${server.origin}/app/#${new URLSearchParams(tokens)}`);
  expect(playground).toBe(`${url}#${new URLSearchParams(tokens)}`);
  expect(await whoIs(new Caller(server.origin, tokens.player))).toMatchObject({ alias: 'Player' });
  expect(await whoIs(server.admin)).toMatchObject({ alias: null, roles: ['ADMIN'] });
  // Its bots would play on through the later tests.
  await server.stop();
});

test('with MONGODB_URI the demo is skipped, with a line that says so', async () => {
  const server = await startServerInHost({ args: ['--demo'], env: { MONGODB_URI: emptyDatabaseUri() } });

  expect(await server.guest.ask('cards', {}, 'totalCount')).toEqual({ totalCount: 0 });
  expect(await server.stop()).toMatchObject({
    stdout: expect.stringMatching(/^drawlist is ready at \S+\nUsing the database test_\w+ at \S+\n$/),
    stderr: expect.stringContaining('the demo world is skipped'),
  });
});

test('a build that is cut off, again and again, ends as the same world', async () => {
  const whole = await startNode();
  await prepareDemo(whole.db, 'cc');

  const cut = await startNode();
  const cuts = ['users', 'cards', 'holdings', 'encounters', 'matches', 'statDeltas', 'meta'];
  for (const collection of cuts) {
    const { db, close } = await openDatabase(cut, pino({ level: 'silent' }), { client: { monitorCommands: true } });
    await prepareStorage(db, 'cc');
    // From its first write to this collection on, no further command can be sent.
    let dead = false;
    db.mongo.client.on('commandStarted', ({ command }) => (dead ||= (command.insert ?? command.update) === collection));
    for (const source of [db, db.mongo]) {
      const open = source.collection.bind(source);
      source.collection = (name) => {
        if (dead) throw new Error('Cut off');
        return open(name);
      };
    }
    await expect(prepareDemo(db, 'cc')).rejects.toThrow('Cut off');
    await close();
  }
  await prepareDemo(cut.db, 'cc');

  expect(await cut.admin.query(WORLD)).toEqual(await whole.admin.query(WORLD));
});
