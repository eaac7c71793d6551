import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema } from 'graphql';
import { resolvers as cards } from '../cards/resolvers.ts';
import type { Page } from '../db/paging.ts';
import { resolvers as encounters } from '../encounters/resolvers.ts';
import type { PageInfo, Resolvers } from '../generated/schema.ts';
import { resolvers as matches } from '../matches/resolvers.ts';
import { resolvers as users } from '../users/resolvers.ts';
import { failFastInOutage, meterText } from './limits/fields.ts';
import { scalars } from './scalars.ts';
import { readSdl } from './sdl.ts';

const connection = {
  edges: <Node>(page: Page<Node>) => page.nodes.map((node, index) => ({ node, cursor: page.cursorAt(index) })),
  totalCount: (page: Page<unknown>) => page.totalCount(),
  pageInfo: (page: Page<unknown>): PageInfo => ({
    hasNextPage: page.hasNextPage,
    hasPreviousPage: page.hasPreviousPage,
    startCursor: page.nodes.length > 0 ? page.cursorAt(0) : null,
    endCursor: page.nodes.length > 0 ? page.cursorAt(page.nodes.length - 1) : null,
  }),
};

const connections: Resolvers = {
  UserConnection: connection,
  CardConnection: connection,
  CardCopiesConnection: connection,
  EncounterConnection: connection,
  MatchConnection: connection,
};

export function createSchema(addressPrefix: string): GraphQLSchema {
  const schema = makeExecutableSchema({
    typeDefs: readSdl(),
    resolvers: [scalars(addressPrefix), connections, users, cards, encounters, matches],
  });
  meterText(schema);
  failFastInOutage(schema);
  return schema;
}
