import { readdirSync, readFileSync } from 'node:fs';
import { readTour } from '../../playground/tour.ts';
import { LivingDemo } from '../../src/demo/living-demo.ts';
import { prepareDemo } from '../../src/demo/prepare.ts';
import { readSettings } from '../../src/server/settings/settings.ts';
import { Caller } from './caller.ts';
import { startServerInHost } from './command.ts';
import { startNode } from './node.ts';

const FOLDER = new URL('../../examples/tour/', import.meta.url);

export const tourFiles = readdirSync(FOLDER).filter((name) => name.endsWith('.graphql'));
export const tour = readTour(
  Object.fromEntries(tourFiles.map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')])),
);

/** What `npm start` runs, by default without its bots. It has the tour's `link`, the `appLink`, their `tokens`, and a caller for each in `as`. */
export async function startDemo(env, { bots = false } = {}) {
  const server = await startServerInHost({
    args: ['--demo', ...(bots ? [] : ['--no-bots'])],
    env: { DRAWLIST_ADMIN_TOKEN: '', ...env },
  });
  const [link] = /http\S+graphql#\S+/.exec(server.run.stdout);
  const [appLink] = /http\S+app\/#\S+/.exec(server.run.stdout) ?? [];
  return withLinks(server, link, appLink);
}

/** The same inside the test's process, which is much quicker to start. It is a node, and has no bots. */
export async function startDemoNode() {
  const { addressPrefix } = readSettings({}, {});
  const living = new LivingDemo(addressPrefix);
  let tokens;
  const seed = async (db) => (tokens = new URLSearchParams(await prepareDemo(db, addressPrefix)));
  const node = await startNode({ adminToken: undefined }, { demo: true, seed, gameSite: living.answer });
  living.start({ db: node.db, localUrl: node.origin }, { bots: false });
  return withLinks(node, `${node.origin}/graphql#${tokens}`, `${node.origin}/app/#${tokens}`);
}

function withLinks(server, link, appLink) {
  const tokens = Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
  const as = Object.fromEntries(
    Object.entries(tokens).map(([part, secret]) => [part, new Caller(server.origin, secret)]),
  );
  return Object.assign(server, { link, appLink, tokens, as, admin: as.admin });
}
