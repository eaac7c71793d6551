import { schema } from '../support/caller.js';
import { startNode } from '../support/node.js';
import { codeOf } from '../support/waiting.js';
import { newWallet } from '../support/wallet.js';

const node = await startNode();

/** `owner` is the plain user whose card, encounter, token or match it is. */
const CALLERS = ['guest', 'stranger', 'owner', 'gameserver', 'admin'];
const USERS = CALLERS.slice(1);

const newMatch = (owner) => async (gameserver) => {
  const attempt = { encounterId: await node.encounter(owner), user: owner.address };
  const matchId = (await gameserver.ask('doEncounter', attempt, 'match { id }')).match.id;
  const cardIds = [await node.card(owner, { traits: ['TECHNIQUE', 'PASSIVE'], status: 'PERMANENT' })];
  await gameserver.ask('addCards', { matchId, input: { side: 'PLAYER', zone: 'SCHEDULE', cardIds } });
  return { attempt, matchId, cardIds };
};

const action = (input) => [['gameserver'], async ({ match }) => ({ matchId: (await match()).matchId, input })];

/** Who may call each mutation, and arguments with which it succeeds. */
const MUTATIONS = {
  createUser: [['admin'], () => ({})],
  setUserRoles: [['admin'], async () => ({ user: (await node.user()).address, roles: ['ADMIN'] })],
  editProfile: [USERS, () => ({ alias: 'Ash' })],
  createToken: [['owner', 'admin'], ({ owner }) => ({ user: owner.address })],
  revokeToken: [['owner', 'admin'], async ({ owner }) => (await owner.ask('createToken', {}, 'token { id }')).token],
  requestSignIn: [CALLERS, ({ owner }) => ({ address: owner.address })],
  signIn: [CALLERS, async () => (await newWallet()).signInInput(node.guest)],
  createCard: [USERS, () => ({ name: 'Otter', type: 'ENTITY' })],
  editCard: [['owner'], async ({ owner }) => ({ id: await node.card(owner), value: 1 })],
  setCardStatus: [['admin'], async ({ owner }) => ({ id: await node.card(owner), status: 'TRIAL' })],
  grantCards: [
    ['admin'],
    async ({ owner }) => ({
      user: owner.address,
      cards: [{ cardId: await node.card(owner, { status: 'PERMANENT' }), count: 1 }],
    }),
  ],
  createEncounter: [
    USERS,
    async ({ caller, owner }) => ({ drawlist: await node.drawlist(caller.secret ? caller : owner) }),
  ],
  editEncounter: [['owner'], async ({ owner }) => ({ id: await node.encounter(owner), name: 'Dam' })],
  doEncounter: [['gameserver'], async ({ match }) => (await match()).attempt],
  closeEncounter: [['gameserver'], async ({ match }) => ({ ...(await match()).attempt, won: true })],
  abandonMatch: [['gameserver', 'admin'], async ({ match }) => ({ matchId: (await match()).matchId })],
  addCards: [
    ['gameserver'],
    ({ match }) =>
      match().then(({ matchId, cardIds }) => ({ matchId, input: { side: 'PLAYER', zone: 'HAND', cardIds } })),
  ],
  drawCards: action({ side: 'ENCOUNTER' }),
  moveCard: action({ instanceId: 41, zone: 'BOARD' }),
  arrangeZone: action({ side: 'PLAYER', zone: 'SCHEDULE', instanceIds: [41] }),
  useCard: action({ instanceId: 41 }),
  usePassive: action({ instanceId: 41 }),
  modifyValue: action({ instanceId: 41, operation: 'SET', amount: 1 }),
  addGlobalEffect: action({ kind: 'FLASHY_SHOW' }),
  resolveTechnique: action({ instanceId: 41 }),
  buildStack: action({ instanceIds: [41], target: 0 }),
  endTurn: action({ turn: 1 }),
  setState: action({ state: 1 }),
  applyActions: [
    ['gameserver'],
    async ({ match }) => ({ matchId: (await match()).matchId, actions: [{ endTurn: { turn: 1 } }] }),
  ],
};

test('the table has every mutation', () => {
  expect(Object.keys(MUTATIONS).sort()).toEqual(Object.keys(schema.getMutationType().getFields()).sort());
});

test.each(Object.entries(MUTATIONS))('%s', async (name, [allowed, makeArguments]) => {
  const [stranger, owner, gameserver] = await Promise.all([node.user(), node.user(), node.user('GAMESERVER')]);
  const callers = { guest: node.guest, stranger, owner, gameserver, admin: node.admin };
  const codes = await Promise.all(
    CALLERS.map(async (kind) => {
      const caller = callers[kind];
      return [
        kind,
        await codeOf(
          caller.ask(name, await makeArguments({ caller, owner, match: () => newMatch(owner)(gameserver) })),
        ),
      ];
    }),
  );
  expect(codes).toEqual(
    CALLERS.map((kind) => [kind, allowed.includes(kind) ? 'OK' : kind === 'guest' ? 'UNAUTHENTICATED' : 'FORBIDDEN']),
  );
});
