// The part of the API that the workloads use, written the usual way: a DataLoader a request, and no cache across requests.
import { hash } from 'node:crypto';
import DataLoader from 'dataloader';
import { GraphQLError } from 'graphql';
import { db } from './database.js';

export const typeDefs = `#graphql
  type Query { encounter(id: Int!): Encounter  encounters(first: Int, after: String): EncounterConnection! }
  type Mutation { modifyValue(matchId: ID!, input: ModifyValueInput!): MatchPayload }
  type User { address: String!  alias: String }
  enum CardStatus { DRAFT TRIAL PERMANENT SUSPENDED BANNED ADVENTURE_ITEM }
  enum CardType { HEADQUARTER ENTITY ACTION PLACE }
  type Card { id: Int!  name: String!  type: CardType!  status: CardStatus!  value: Int!  cost: Int!  owner: User! }
  type EncounterStats { attempts: Int!  wins: Int!  losses: Int! }
  type Encounter { id: Int!  name: String  proven: Boolean!  owner: User!  headquarter: Card!  drawlist: [Card!]!  stats: EncounterStats! }
  type PageInfo { hasNextPage: Boolean!  endCursor: String }
  type EncounterConnection { nodes: [Encounter!]!  pageInfo: PageInfo! }
  enum ValueOperation { SET ADD MULTIPLY }
  input ModifyValueInput { instanceId: Int!  operation: ValueOperation!  amount: Int! }
  type Match { version: Int! }
  type CardInstance { instanceId: Int!  value: Int! }
  type MatchPayload { match: Match!  changed: [CardInstance!]! }
`;

function loaderOf(collection) {
  return new DataLoader(async (ids) => {
    const found = await db
      .collection(collection)
      .find({ _id: { $in: ids } })
      .toArray();
    const byId = new Map(found.map((document) => [document._id, document]));
    return ids.map((id) => byId.get(id));
  });
}

export const createLoaders = () => ({ user: loaderOf('users'), card: loaderOf('cards') });

export async function createContext(authorization) {
  const loaders = createLoaders();
  const token =
    authorization &&
    (await db
      .collection('tokens')
      .findOne({ _id: hash('sha256', authorization.slice('Bearer '.length), 'base64url') }));
  return { loaders, viewer: token ? await loaders.user.load(token.user) : null };
}

async function encounters(_, { first, after }) {
  const last = after ? JSON.parse(Buffer.from(after, 'base64url'))[1] : 0;
  const found = await db
    .collection('encounters')
    .find({ _id: { $gt: last } }, { sort: { _id: 1 }, limit: first + 1, batchSize: first + 2 })
    .toArray();
  const nodes = found.slice(0, first);
  const endCursor =
    nodes.length > 0 ? Buffer.from(JSON.stringify(['encounters', nodes.at(-1)._id])).toString('base64url') : null;
  return { nodes, pageInfo: { hasNextPage: found.length > first, endCursor } };
}

const UNMODIFIED = {
  effectiveCardId: null,
  chameleonTargetId: null,
  value: null,
  passiveUsed: false,
  goodOldTimesPassiveUsed: false,
  expiresOnResolve: false,
  effectPointer: 0,
  steps: [],
};

async function modifyValue(_, { matchId, input: { instanceId, operation, amount } }, { viewer }) {
  if (!viewer?.roles.includes('GAMESERVER')) throw new GraphQLError('Forbidden');
  for (;;) {
    const match = await db.collection('matches').findOne({ _id: matchId, status: 'OPEN' });
    const instance = match?.table.instances[instanceId - 1];
    if (!instance) throw new GraphQLError('Not found');
    const old = instance.modification ?? UNMODIFIED;
    const before = old.value ?? match.table.printed[old.effectiveCardId ?? instance.cardId].value;
    const value = { SET: amount, ADD: before + amount, MULTIPLY: before * amount }[operation];
    instance.modification = { ...old, value, steps: [...old.steps, { cause: operation, value }].slice(-20) };

    const next = { ...match, version: match.version + 1, updatedAt: new Date() };
    const { matchedCount } = await db.collection('matches').replaceOne({ _id: matchId, version: match.version }, next);
    if (matchedCount > 0) return { match: next, changed: [{ instanceId, value }] };
  }
}

const id = (document) => document._id;
const owner = (document, _, { loaders }) => loaders.user.load(document.owner);

export const resolvers = {
  Query: { encounter: (_, { id: _id }) => db.collection('encounters').findOne({ _id }), encounters },
  Mutation: { modifyValue },
  User: { address: id },
  Card: { id, owner },
  Encounter: {
    id,
    owner,
    headquarter: (encounter, _, { loaders }) => loaders.card.load(encounter.drawlist[0]),
    drawlist: (encounter, _, { loaders }) => loaders.card.loadMany(encounter.drawlist),
  },
};
