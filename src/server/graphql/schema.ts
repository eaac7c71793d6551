import { makeExecutableSchema } from '@graphql-tools/schema';
import { type GraphQLSchema, parse } from 'graphql';
import { FEATURES } from '../../feature-list.ts';
import { paceResolvers } from '../fairness/pace-resolvers.ts';
import { meterText } from '../limits/answer-text.ts';
import { connectionResolvers } from './connections.ts';
import { failFastInOutage } from './fail-fast.ts';
import { scalars } from './scalars.ts';
import { readSdl } from './sdl.ts';

export function createSchema(addressPrefix: string): GraphQLSchema {
  const typeDefs = parse(readSdl());
  const schema = makeExecutableSchema({
    typeDefs,
    resolvers: [
      scalars(addressPrefix),
      connectionResolvers(typeDefs),
      ...Object.values(FEATURES).map(({ resolvers }) => resolvers),
    ],
  });
  meterText(schema);
  paceResolvers(schema);
  failFastInOutage(schema);
  return schema;
}
