import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { MongoMemoryServer } from 'mongodb-memory-server';
import { freePort } from '../../src/storage/embedded/endpoint.ts';
import { Caller } from '../support/caller.ts';
import { drawlistInHost, launch, startServer, startServerInHost } from '../support/command.ts';
import { readEverything } from '../support/everything.ts';
import { NO_PROCESSES, processesOn } from '../support/processes.ts';
import { post, rawConnection } from '../support/raw-http.ts';
import { atEnd, emptyDatabaseUri, scratchFolder } from '../support/scratch.ts';
import { openSocket } from '../support/socket.ts';
import { eventually } from '../support/waiting.ts';

async function expectOneLine(env, line, args = []) {
  const { status, stdout, stderr } = await drawlistInHost(['serve', ...args], { env: { PORT: '0', ...env } });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
  expect(status).toBe(1);
  expect(stdout).toBe('');
  return stderr;
}

test('a won encounter is still there after Ctrl-C and a new start', async () => {
  const first = await startServer();
  const match = await first.match({ value: 2 });
  await match.act('modifyValue', { instanceId: 41, operation: 'ADD', amount: 3 });
  await match.close(true);
  const auditor = await first.user('ADMIN', 'GAMESERVER');
  const before = await eventually(async () => {
    const everything = await readEverything(auditor);
    expect(everything.encounters).toMatchObject([{ proven: true, stats: { wins: 1 } }]);
    return everything;
  });

  expect(await first.stop('SIGINT')).toMatchObject({ status: 0, stderr: '' });
  expect(processesOn(first.env.DRAWLIST_DATA_DIR)).toEqual(NO_PROCESSES);
  await startServerInHost({ env: first.env });
  expect(await readEverything(auditor)).toEqual(before);
});

test('a running server keeps its port and its folder, and other users out of its database', async () => {
  const { env, guest } = await startServerInHost();
  await expectOneLine({ PORT: env.PORT }, `^Port ${env.PORT} on 127.0.0.1 is in use`);
  await expectOneLine(
    { DRAWLIST_DATA_DIR: env.DRAWLIST_DATA_DIR },
    '^The data folder .* is in use by another drawlist',
  );
  expect(await guest.ask('cards', {}, 'totalCount')).toEqual({ totalCount: 0 });

  const files = join(env.DRAWLIST_DATA_DIR, 'mongodb');
  const socket = decodeURIComponent(
    /\/\/([^/]*)/.exec(JSON.parse(readFileSync(join(files, 'drawlist.json'), 'utf8')).uri)[1],
  );
  expect(statSync(socket).isSocket()).toBe(true);
  expect(statSync(dirname(socket)).mode & 0o777).toBe(0o700);
  expect(statSync(files).mode & 0o777).toBe(0o700);
});

test('SIGTERM finishes a request in flight, and tells sockets to come back', async () => {
  const server = await startServer({ env: { MONGODB_URI: emptyDatabaseUri(), LOG_LEVEL: 'info' } });
  const watcher = await openSocket(server.guest);
  const body = JSON.stringify({
    query: 'mutation { createCard(input: { name: "Late", type: ENTITY }) { card { name } } }',
  });
  const socket = connect(server.env.PORT, '127.0.0.1').setEncoding('utf8');
  let answer = '';
  socket.on('data', (text) => (answer += text));
  socket.write(
    `POST /graphql HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nAuthorization: Bearer ${server.admin.secret}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  await eventually(() => expect(answer).toContain('100 Continue'));

  const stopping = server.stop();
  expect(await watcher.next()).toEqual({ type: 'closed', code: 1001 });
  socket.write(body);
  const { status, stderr } = await stopping;
  expect(status).toBe(0);
  expect(answer).toContain('{"card":{"name":"Late"}}');
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ msg: 'Stopping' }, { type: 'mutation', status: 200 }]);
});

test('a request in flight is finished even if every process is signalled at once, as systemd does', async () => {
  const server = await startServer();
  const dataDir = server.env.DRAWLIST_DATA_DIR;
  const [head, body] = post('mutation { createCard(input: { name: "Late", type: ENTITY }) { card { name } } }', {
    authorization: `Bearer ${server.admin.secret}`,
    expect: '100-continue',
  });
  const connection = rawConnection(server);
  connection.write(head);
  await eventually(() => expect(connection.received).toContain('100 Continue'));

  const { watchers, mongods } = processesOn(dataDir);
  const stopping = server.stop();
  for (const pid of [...watchers, ...mongods]) process.kill(pid, 'SIGTERM');
  await eventually(() => expect(processesOn(dataDir).mongods).not.toContain(mongods[0]));
  connection.write(body);
  expect((await stopping).status).toBe(0);
  expect(connection.received).toContain('{"card":{"name":"Late"}}');
  expect(processesOn(dataDir)).toEqual(NO_PROCESSES);
});

test('two nodes that start at once on an empty database make one admin', async () => {
  const env = { MONGODB_URI: emptyDatabaseUri(), DRAWLIST_ADMIN_TOKEN: '' };
  const nodes = await Promise.all([1, 2].map(() => startServerInHost({ env, args: ['--json'] })));
  const secrets = nodes.map(({ run }) => JSON.parse(run.stdout).adminToken).filter(Boolean);
  expect(secrets).toHaveLength(1);
  for (const { origin } of nodes)
    expect(await new Caller(origin, secrets[0]).ask('users', {}, 'nodes { roles }')).toEqual({
      nodes: [{ roles: ['ADMIN'] }],
    });
});

describe('MONGODB_URI', () => {
  test('that is a standalone server is refused, with the way out', async () => {
    const standalone = await MongoMemoryServer.create({
      binary: { systemBinary: process.env.TEST_MONGOD, version: process.env.TEST_MONGOD_VERSION },
    });
    atEnd(() => standalone.stop());
    await expectOneLine({ MONGODB_URI: standalone.getUri() }, 'standalone.*--replSet.*rs.initiate');
  });

  test.each(['hunter2', 'hunter2:x'])(
    'that is out of reach gets one line, without the password %s',
    async (password) => {
      const stderr = await expectOneLine(
        { MONGODB_URI: `mongodb://game:${password}@127.0.0.1:${await freePort()}/` },
        '^Cannot connect to the database of MONGODB_URI',
      );
      expect(stderr).not.toContain('hunter2');
    },
  );
});

describe('settings', () => {
  test.each([
    ['PORT', '70000'],
    ['MONGODB_URI', 'postgres://game:hunter2@db'],
    ['DRAWLIST_ADMIN_TOKEN', 'hunter2'],
    ['DRAWLIST_ADDRESS_PREFIX', 'C C'],
    ['DRAWLIST_PUBLIC_URL', 'game.example'],
    ['DRAWLIST_QUOTA', '-1'],
    ['DRAWLIST_RATE_LIMIT', '1e3'],
    ['DRAWLIST_CORS_ORIGINS', 'game.example'],
    ['DRAWLIST_TRUST_PROXY', 'true'],
    ['DRAWLIST_MONGOD', 'no-such-mongod'],
    ['LOG_LEVEL', 'loud'],
  ])('a bad %s is named', async (name, value) => {
    expect(await expectOneLine({ [name]: value }, `^${name} `)).not.toContain('hunter2');
  });

  test('come from flags, else the environment, else .env', async () => {
    const cwd = scratchFolder();
    writeFileSync(
      join(cwd, '.env'),
      '\ufeffDRAWLIST_PUBLIC_URL=https://file.example\r\nDRAWLIST_QUOTA=1\r\nDRAWLIST_ADDRESS_PREFIX=file\r\nDRAWLIST_TRUST_PROXY=bad\r\n',
    );
    const env = {
      MONGODB_URI: emptyDatabaseUri(),
      DRAWLIST_QUOTA: '2',
      DRAWLIST_ADDRESS_PREFIX: 'env',
      DRAWLIST_TRUST_PROXY: '',
    };
    const { guest, run } = await startServer({ cwd, env, args: ['--quota', '3'] });
    expect(await guest.ask('rules', {}, 'quota addressPrefix')).toEqual({ quota: 3, addressPrefix: 'env' });
    expect(run.stdout).toContain('https://file.example/graphql');
  });
});

test('Ctrl-C during start-up leaves no mongod', async () => {
  const dataDir = scratchFolder();
  const run = launch(['serve', '--port', '0', '--data-dir', dataDir]);
  await eventually(() => expect(processesOn(dataDir).mongods).toHaveLength(1));
  await run.stop('SIGINT');
  await eventually(() => expect(processesOn(dataDir)).toEqual(NO_PROCESSES), 30_000);
});
