// The cached peer for the web app's pages, which hold a reader's own marks or a live match. So it keeps no whole tree,
// but the encounters of each root field, and each token.
import { createCache } from 'async-cache-dedupe';
import Fastify from 'fastify';
import mercurius from 'mercurius';
import mercuriusCache from 'mercurius-cache';
import { createContext, createLoaders, resolvers, typeDefs } from './api.js';

const OPTIONS = { ttl: 3600, storage: { type: 'memory', options: { size: 200_000 } } };
const byArguments = { key: ({ arg }) => JSON.stringify(arg) };

const callers = createCache(OPTIONS).define('viewer', async (token) => (await createContext(token)).viewer);

await Fastify()
  .register(mercurius, {
    schema: typeDefs,
    resolvers,
    jit: 1,
    context: async ({ headers: { authorization } }) => ({
      loaders: createLoaders(),
      viewer: authorization ? await callers.viewer(authorization) : null,
    }),
  })
  .register(mercuriusCache, { ...OPTIONS, policy: { Query: { encounter: byArguments, encounters: byArguments } } })
  .listen({ port: Number(process.env.PORT), host: '127.0.0.1' });
console.log('ready');
