import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where the embedded `mongod` listens, such that no other local user can reach it. It is new at each start. */
export interface Endpoint {
  privateFolder: string;
  /** Its name as a member of its replica set. */
  host: string;
  uri: string;
  options: string[];
}

async function makePrivateFolder(parent: string): Promise<string> {
  const folder = join(parent, `drawlist-${randomBytes(8).toString('hex')}`);
  await mkdir(folder, { mode: 0o700 });
  return folder;
}

export async function socketEndpoint(): Promise<Endpoint> {
  // The path doubles as a host name, so it must be short and plain.
  const privateFolder = await makePrivateFolder(/^[a-z0-9/_.-]{1,60}$/.test(tmpdir()) ? tmpdir() : '/tmp');
  const host = join(privateFolder, 'db.sock');
  return {
    privateFolder,
    host,
    uri: `mongodb://${encodeURIComponent(host)}/?directConnection=true`,
    options: ['--bind_ip', host, '--nounixsocket'],
  };
}

/** For Windows, whose `mongod` has no sockets. The replica set's key is also the password of its system user. */
export async function loopbackEndpoint(): Promise<Endpoint> {
  const privateFolder = await makePrivateFolder(tmpdir());
  const keyFile = join(privateFolder, 'key');
  const password = randomBytes(32).toString('hex');
  await writeFile(keyFile, password, { mode: 0o600 });
  const port = await freePort();
  return {
    privateFolder,
    host: `127.0.0.1:${port}`,
    uri: `mongodb://__system:${password}@127.0.0.1:${port}/?directConnection=true&authSource=local`,
    options: [
      ...['--bind_ip', '127.0.0.1', '--port', String(port), '--keyFile', keyFile],
      ...['--setParameter', 'enableLocalhostAuthBypass=false'],
      ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
    ],
  };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await new Promise((closed) => probe.close(closed));
  return port;
}
