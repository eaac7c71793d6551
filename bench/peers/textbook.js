import { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express from 'express';
import { createContext, resolvers, typeDefs } from './api.js';

const apollo = new ApolloServer({ typeDefs, resolvers });
await apollo.start();

express()
  .use(
    '/graphql',
    express.json(),
    expressMiddleware(apollo, { context: ({ req }) => createContext(req.headers.authorization) }),
  )
  .listen(Number(process.env.PORT), '127.0.0.1', () => console.log('ready'));
