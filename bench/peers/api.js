// The part of the API that the workloads use, written the usual way: a DataLoader a request, and no cache across requests.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import DataLoader from 'dataloader';
import { GraphQLError } from 'graphql';
import { db } from './database.js';
import { tableResolvers } from './table.js';

const SCHEMA = new URL('../../schema/', import.meta.url);
export const typeDefs = readdirSync(SCHEMA)
  .map((name) => readFileSync(new URL(name, SCHEMA), 'utf8'))
  .join('\n');

function loaderOf(collection, options) {
  return new DataLoader(async (ids) => {
    const found = await db
      .collection(collection)
      .find({ _id: { $in: ids } }, options)
      .toArray();
    const byId = new Map(found.map((document) => [document._id, document]));
    return ids.map((id) => byId.get(id));
  });
}

export function createLoaders() {
  const made = {};
  return {
    user: loaderOf('users'),
    card: loaderOf('cards'),
    get proof() {
      return (made.proof ??= loaderOf('matches', { projection: { table: 0, tail: 0 } }));
    },
    get player() {
      return (made.player ??= loaderOf('players', { projection: { won: 1 } }));
    },
  };
}

export async function createContext(authorization) {
  const loaders = createLoaders();
  const token =
    authorization &&
    (await db
      .collection('tokens')
      .findOne({ _id: hash('sha256', authorization.slice('Bearer '.length), 'base64url') }));
  return { loaders, viewer: token ? await loaders.user.load(token.user) : null };
}

async function encounters(_, { first, after, direction }) {
  const [tag, beyond, sign] = direction === 'DESC' ? ['-encounters', '$lt', -1] : ['encounters', '$gt', 1];
  const filter = after ? { _id: { [beyond]: JSON.parse(Buffer.from(after, 'base64url'))[1] } } : {};
  const found = await db
    .collection('encounters')
    .find(filter, { sort: { _id: sign }, limit: first + 1, batchSize: first + 2 })
    .toArray();
  const nodes = found.slice(0, first);
  const endCursor =
    nodes.length > 0 ? Buffer.from(JSON.stringify([tag, nodes.at(-1)._id])).toString('base64url') : null;
  return { nodes, pageInfo: { hasNextPage: found.length > first, endCursor } };
}

function insights({ insights: bars = {} }) {
  const histograms = { lossesByDraw: [], winsByTurn: [], lossesByTurn: [] };
  for (const [bar, count] of Object.entries(bars)) {
    const [name, at] = bar.split(':');
    if (count > 0) histograms[name].push({ at: Number(at), count });
  }
  for (const histogram of Object.values(histograms)) histogram.sort((a, b) => a.at - b.at);
  return histograms;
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
  Query: {
    encounter: (_, { id: _id }) => db.collection('encounters').findOne({ _id }),
    encounters,
    match: (_, { id: _id }) => db.collection('matches').findOne({ _id }, { projection: { tail: 0 } }),
  },
  Mutation: { modifyValue },
  User: { id, address: id, erased: (user) => user.erased ?? false },
  Card: { id, owner, stats: (card) => card.stats ?? [], revision: (card) => 1 + (card.patches?.length ?? 0) },
  Encounter: {
    id,
    owner,
    headquarter: (encounter, _, { loaders }) => loaders.card.load(encounter.drawlist[0]),
    drawlist: (encounter, _, { loaders }) => loaders.card.loadMany(encounter.drawlist),
    extraCards: (encounter, _, { loaders }) => loaders.card.loadMany(encounter.extraCards ?? []),
    provenBy: ({ provenBy }, _, { loaders }) => provenBy && loaders.user.load(provenBy),
    proof: ({ proofId }, _, { loaders }) => proofId && loaders.proof.load(proofId),
    wonBy: async ({ _id }, { user }, { loaders }) => (await loaders.player.load(`${user}:${_id}`))?.won ?? false,
    parameters: ({ parameters }) => JSON.parse(parameters ?? '[]'),
    awaitsProof: ({ listWhenProven = false, proven }) => listWhenProven && !proven,
    createdAt: ({ createdAt }) => createdAt.toISOString(),
    insights,
  },
  ...tableResolvers,
};
