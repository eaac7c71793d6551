// The download of a mongod, from a local mirror whose archive holds a script that runs the tests' own.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { delimiter, extname, join } from 'node:path';
import { archivePath } from '../../src/storage/embedded/builds.ts';
import { bareMachine } from '../support/bare-machine.ts';
import { drawlistInHost, startServer, startServerInHost } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';

function archiveWith(program, script = `exec "${process.env.TEST_MONGOD}" "$@"`) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'mongodb/bin'), { recursive: true });
  writeFileSync(join(cwd, 'mongodb/bin', program), `#!/bin/sh\n${script}\n`);
  return execFileSync('tar', ['-czf', '-', 'mongodb'], { cwd });
}

const ARCHIVE = archiveWith('mongod');
const checksum = (algorithm, bytes) => `${createHash(algorithm).update(bytes).digest('hex')}  mongodb.tgz\n`;
const published = (bytes) => ({ '.tgz': bytes, '.sha256': checksum('sha256', bytes) });

/** `files` are by extension. A function among them answers the request itself. */
async function machineWithMirror(files, programs = ['tar', 'gzip']) {
  const machine = await bareMachine((path, response) => {
    const file = files[extname(path)];
    return typeof file === 'function' ? file(response) : file;
  });
  for (const name of programs) {
    const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
    symlinkSync(paths.find(existsSync), join(machine.env.PATH, name));
  }
  return { ...machine, cached: () => readdirSync(join(machine.env.XDG_CACHE_HOME, 'drawlist')) };
}

test('mongod is downloaded once, and --json prints nothing but JSON', async () => {
  const { env, requests, cached } = await machineWithMirror(published(ARCHIVE));
  const first = await (await startServerInHost({ env, args: ['--json'] })).stop();
  expect(JSON.parse(first.stdout)).toEqual({
    url: expect.stringContaining('/graphql'),
    database: expect.stringMatching(/^drawlist in /),
  });
  expect(first.stderr).toMatch(/^Downloading MongoDB 8\.0/);
  expect(cached()).toEqual([expect.stringMatching(/^mongod-/)]);

  expect((await (await startServerInHost({ env })).stop()).stderr).toBe('');
  expect(requests.map(extname)).toEqual(['.sha256', '.tgz']);
});

test('a mongod that refuses to run is installed once in each way, and every start tells its reason', async () => {
  const refusing = archiveWith('mongod', 'echo "libcurl.so.4: cannot open shared object file" >&2; exit 127');
  const { env, requests, cached } = await machineWithMirror(published(refusing));
  const [conda, fromConda] = [join(env.PATH, 'micromamba'), join(scratchFolder(), 'mongod')];
  const log = JSON.stringify({ s: 'F', msg: 'MongoDB cannot start: not on this kernel.' });
  writeFileSync(fromConda, `#!/bin/sh\necho '${log}'; exit 1\n`, { mode: 0o755 });
  writeFileSync(conda, `#!/bin/sh\n/bin/mkdir -p "$5/bin" && /bin/cp "${fromConda}" "$5/bin"\n`, { mode: 0o755 });

  for (let start = 0; start < 2; start++)
    expect(await drawlistInHost(['serve', '--port', '0'], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/does not run: MongoDB cannot start: not on this kernel.\n.*does not run: libcurl/),
    });
  expect(cached()).toHaveLength(2);
  expect(requests.map(extname)).toEqual(['.sha256', '.tgz']);
});

test('a mirror that has only the MD5 is reached through the proxy', async () => {
  const { env, mirror } = await machineWithMirror({ '.tgz': ARCHIVE, '.md5': checksum('md5', ARCHIVE) });
  const proxy = await bareMachine();
  let tunnels = 0;
  proxy.mirror.on('connect', (_, socket) => {
    tunnels++;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = connect(mirror.address().port, '127.0.0.1');
    for (const side of [socket, onward]) side.on('error', () => {});
    socket.pipe(onward).pipe(socket);
  });
  const server = await startServer({
    env: { ...env, no_proxy: '', NO_PROXY: '', http_proxy: proxy.env.MONGOMS_DOWNLOAD_MIRROR },
  });
  expect((await server.stop()).status).toBe(0);
  expect(tunnels).toBeGreaterThan(0);
});

function cutOff(response) {
  response
    .writeHead(200, { 'content-length': ARCHIVE.length })
    .write(ARCHIVE.subarray(0, 20), () => response.destroy());
}

test.each([
  ['with another checksum', { ...published(ARCHIVE), '.tgz': archiveWith('other') }, 'does not match its checksum'],
  ['without a checksum', { '.tgz': ARCHIVE }, 'found no checksum'],
  ['that is missing', { ...published(ARCHIVE), '.tgz': undefined }, 'HTTP 404'],
  ['that is cut off', { ...published(ARCHIVE), '.tgz': cutOff }, 'closed|does not match content-length'],
  ['that is no archive', published(Buffer.from('<html>'.repeat(200))), 'tar could not unpack it'],
  ['without a mongod', published(archiveWith('mongos')), 'holds no mongod'],
  ['on a machine without tar', published(ARCHIVE), 'tar could not unpack it: it is not installed', []],
])('a download %s is refused, and nothing of it is kept', async (...[, files, cause, programs]) => {
  const { env, cached } = await machineWithMirror(files, programs);
  const { status, stderr } = await drawlistInHost(['serve', '--port', '0'], { env });
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`download failed: http://127.0.0.1.*tgz: .*(${cause})`));
  expect(cached()).toEqual([]);
});

test.each([
  ['ID=debian\nVERSION_ID="12"', 'x64', '8.0.23', 'x86_64-debian12'],
  ['ID=debian\nVERSION_ID="12"', 'arm64', '8.0.23', 'aarch64-ubuntu2204'],
  ['ID=debian\nVERSION_ID="11"', 'x64', '8.0.23', 'x86_64-ubuntu2004'],
  ['ID=debian', 'x64', '8.0.23', 'x86_64-debian12'],
  ['ID=ubuntu\nVERSION_ID="26.04"', 'arm64', '8.0.23', 'aarch64-ubuntu2404'],
  ['ID=ubuntu\nVERSION_ID="24.04"', 'x64', '7.0.14', 'x86_64-ubuntu2204'],
  ['ID=linuxmint\nVERSION_ID="20.3"\nUBUNTU_CODENAME=focal', 'x64', '8.0.23', 'x86_64-ubuntu2004'],
  ['ID="rocky"\nID_LIKE="rhel centos fedora"\nVERSION_ID="9.4"', 'arm64', '8.0.23', 'aarch64-rhel93'],
  ['ID="rhel"\nVERSION_ID="8.10"', 'x64', '8.0.23', 'x86_64-rhel8'],
  ['ID=fedora\nVERSION_ID=42', 'x64', '7.0.14', 'x86_64-rhel90'],
  ['ID="amzn"\nID_LIKE="fedora"\nVERSION_ID="2023"', 'arm64', '8.0.23', 'aarch64-amazon2023'],
  ['ID="opensuse-leap"\nID_LIKE="suse opensuse"\nVERSION_ID="15.6"', 'x64', '8.0.23', 'x86_64-suse15'],
  ['ID=arch', 'x64', '8.0.23', 'x86_64-ubuntu2204'],
])('the Linux %j on %s gets MongoDB %s as %s', (osRelease, arch, version, build) => {
  expect(archivePath(version, { platform: 'linux', arch, osRelease })).toBe(
    `linux/mongodb-linux-${build}-${version}.tgz`,
  );
});

test('macOS and Windows have their builds, and a machine without one is told so', () => {
  const pathFor = (platform, arch, osRelease = '') => archivePath('8.0.23', { platform, arch, osRelease });
  expect(pathFor('darwin', 'arm64')).toBe('osx/mongodb-macos-arm64-8.0.23.tgz');
  expect(pathFor('win32', 'x64')).toBe('windows/mongodb-windows-x86_64-8.0.23.zip');
  expect(() => pathFor('linux', 'riscv64')).toThrow('no build for linux on riscv64');
  expect(() => pathFor('linux', 'x64', 'ID=alpine')).toThrow('no build for Alpine');
});
