// Mercurius with mercurius-cache, tuned for speed over freshness: nothing is invalidated, and all that it is asked fits.
import { createCache } from 'async-cache-dedupe';
import Fastify from 'fastify';
import mercurius from 'mercurius';
import mercuriusCache from 'mercurius-cache';
import { createContext, createLoaders, resolvers, typeDefs } from './api.js';

const OPTIONS = { ttl: 3600, storage: { type: 'memory', options: { size: 200_000 } } };

async function withOwner(document, loaders) {
  return { ...document, id: document._id, owner: await loaders.user.load(document.owner).then(asUser) };
}

const asUser = ({ _id, alias }) => ({ address: _id, alias });

async function card(id, loaders) {
  const { name, type, status, value, cost, owner } = await withOwner(await loaders.card.load(id), loaders);
  return { id, name, type, status, value, cost, owner };
}

/** A root field loads all that is below it, so that a hit waits for nothing and runs no other resolver. */
async function encounter(...call) {
  const [found, loaders] = [await resolvers.Query.encounter(...call), createLoaders()];
  const drawlist = Promise.all(found.drawlist.map((id) => card(id, loaders)));
  return { ...(await withOwner(found, loaders)), drawlist: await drawlist };
}

async function encounters(...call) {
  const [{ nodes, pageInfo }, loaders] = [await resolvers.Query.encounters(...call), createLoaders()];
  async function tile(found) {
    const loads = [withOwner(found, loaders), card(found.drawlist[0], loaders)];
    const [{ id, name, proven, owner, stats }, headquarter] = await Promise.all(loads);
    return { id, name, proven, owner, stats, headquarter };
  }
  return { nodes: await Promise.all(nodes.map(tile)), pageInfo };
}

const callers = createCache(OPTIONS).define('viewer', async (token) => (await createContext(token)).viewer);

await Fastify()
  .register(mercurius, {
    schema: typeDefs,
    resolvers: { Query: { encounter, encounters }, Mutation: resolvers.Mutation },
    jit: 1,
    context: async ({ headers: { authorization } }) => ({
      viewer: authorization ? await callers.viewer(authorization) : null,
    }),
  })
  .register(mercuriusCache, {
    ...OPTIONS,
    policy: {
      Query: {
        encounter: { key: ({ arg }) => String(arg.id) },
        encounters: { key: ({ arg }) => `${arg.first} ${arg.after}` },
      },
    },
  })
  .listen({ port: Number(process.env.PORT), host: '127.0.0.1' });
console.log('ready');
