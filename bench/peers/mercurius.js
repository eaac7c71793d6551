import Fastify from 'fastify';
import mercurius from 'mercurius';
import { createContext, resolvers, typeDefs } from './api.js';

await Fastify()
  .register(mercurius, {
    schema: typeDefs,
    resolvers,
    jit: 1,
    context: (request) => createContext(request.headers.authorization),
  })
  .listen({ port: Number(process.env.PORT), host: '127.0.0.1' });
console.log('ready');
