// A valid call of every mutation, for the permission test and the fuzz test.
import { randomUUID } from 'node:crypto';
import { startNode } from './node.ts';
import { blackPng, upload } from './pictures.ts';
import { startProvider } from './provider.ts';
import { atEnd } from './scratch.ts';
import { newWallet } from './wallet.ts';

/** `owner` is the plain user whose card, encounter, token or match it is. */
export const CALLERS = ['guest', 'stranger', 'owner', 'gameserver', 'backend', 'moderator', 'admin'];
const USERS = CALLERS.slice(1);
const MODERATORS = ['moderator', 'admin'];
const BLIND_TO_DRAFTS = { stranger: 'NOT_FOUND', backend: 'NOT_FOUND' };

async function newMatch({ owner, gameserver, encounter, technique }) {
  const attempt = { encounterId: await encounter(), user: owner.address };
  const matchId = (await gameserver.ask('doEncounter', attempt, 'match { id }')).match.id;
  const cardIds = [await technique()];
  await gameserver.ask('addCards', { matchId, input: { side: 'PLAYER', zone: 'SCHEDULE', cardIds } });
  return { attempt, matchId, cardIds };
}

const newAdventure = async ({ node, owner, encounter }) => node.adventure(owner, [await encounter()]);

const newChallenge = async ({ encounter }) => ({
  name: 'Spring Cup',
  encounterIds: [await encounter()],
  startsAt: '2100-01-01T00:00:00.000Z',
  endsAt: '2100-01-08T00:00:00.000Z',
});
const scheduled = async (given) =>
  (await given.node.admin.ask('createChallenge', await newChallenge(given), 'challenge { id }')).challenge;

const newSubject = async ({ node, owner }) => ({ card: await node.publicCard(owner) });
/** For a mutation that would leave `owner` unable to call. */
const newUser = async ({ node }) => (await node.user()).address;

const newIdentity = () => ({ provider: 'steam', subject: randomUUID() });

const action = (input) => [['gameserver'], async ({ match }) => ({ matchId: (await match()).matchId, input })];

/** Who may call each mutation, arguments with which it succeeds, and the code for those who get another than the usual. */
export const MUTATIONS = {
  createUser: [['admin'], () => ({})],
  setUserRoles: [['admin'], async ({ node }) => ({ user: (await node.user()).address, roles: ['ADMIN'] })],
  editProfile: [USERS, () => ({ alias: 'Ash' })],
  createToken: [['owner', 'admin'], ({ owner }) => ({ user: owner.address })],
  revokeToken: [['owner', 'admin'], async ({ owner }) => (await owner.ask('createToken', {}, 'token { id }')).token],
  revokeAllTokens: [['admin'], async (given) => ({ user: await newUser(given) })],
  requestSignIn: [CALLERS, ({ owner }) => ({ address: owner.address })],
  signIn: [CALLERS, async ({ node }) => (await newWallet()).signInInput(node.guest)],
  signInWithIdToken: [CALLERS, async ({ node }) => ({ idToken: await node.provider.idToken() })],
  beginProviderSignIn: [CALLERS, () => ({})],
  finishProviderSignIn: [CALLERS, ({ node }) => node.provider.callbackFor(node.guest)],
  signInAs: [['backend'], newIdentity],
  linkIdentity: [['admin'], async (given) => ({ user: await newUser(given), ...newIdentity() })],
  unlinkIdentity: [
    ['admin'],
    async (given) => {
      const identity = newIdentity();
      await given.node.admin.ask('linkIdentity', { user: await newUser(given), ...identity });
      return identity;
    },
  ],
  uploadImage: [USERS, () => ({ data: blackPng(8, 8).toString('base64') })],
  deleteImage: [['owner', ...MODERATORS], async ({ owner }) => ({ url: await upload(owner) })],
  createCard: [USERS, () => ({ name: 'Otter', type: 'ENTITY' })],
  createCards: [USERS, () => ({ cards: [{ name: 'Otter', type: 'ENTITY' }] })],
  editCard: [['owner'], async ({ node, owner }) => ({ id: await node.card(owner), value: 1 })],
  setCardStatus: [['admin'], async ({ node, owner }) => ({ id: await node.card(owner), status: 'TRIAL' })],
  grantCards: [
    ['backend', 'admin'],
    async ({ node, owner }) => ({
      user: owner.address,
      cards: [{ cardId: await node.card(owner, { status: 'PERMANENT' }), count: 1 }],
    }),
  ],
  takeCards: [
    ['backend', 'admin'],
    async ({ node, owner }) => {
      const cardId = await node.card(owner, { status: 'PERMANENT' });
      await node.grant(owner, cardId, 2);
      return { user: owner.address, cards: [{ cardId, count: 1 }] };
    },
  ],
  reviseCards: [
    ['admin'],
    async ({ node, owner }) => ({ cards: [{ id: await node.card(owner, { status: 'PERMANENT' }), value: 1 }] }),
  ],
  createEncounter: [
    USERS,
    async ({ node, caller, owner }) => ({ drawlist: await node.drawlist(caller.secret ? caller : owner) }),
  ],
  editEncounter: [['owner'], async ({ encounter }) => ({ id: await encounter(), name: 'Dam' })],
  deleteCard: [['owner'], async ({ node, owner }) => ({ id: await node.card(owner) }), BLIND_TO_DRAFTS],
  // Here `owner` is the one who has played it.
  setLiked: [
    ['owner'],
    async ({ node, owner }) => {
      const encounterId = await node.encounter(node.admin);
      await node.result(owner, encounterId, false);
      return { encounterId, liked: true };
    },
  ],
  createAdventure: [
    ['owner'],
    async ({ encounter }) => ({ name: 'The River', chapters: [{ encounterId: await encounter() }] }),
  ],
  editAdventure: [['owner'], async (given) => ({ id: await newAdventure(given), stories: ['Once'] })],
  doAdventure: [
    ['gameserver'],
    async (given) => ({ adventureId: await newAdventure(given), user: given.owner.address }),
  ],
  abandonRun: [
    ['owner', 'gameserver', 'admin'],
    async (given) => {
      const { owner, gameserver } = given;
      const attempt = { adventureId: await newAdventure(given), user: owner.address };
      const { run, match } = await gameserver.ask('doAdventure', attempt, 'run { id } match { id }');
      await gameserver.ask('abandonMatch', { matchId: match.id });
      return run;
    },
  ],
  createChallenge: [['admin'], newChallenge],
  editChallenge: [['admin'], async (given) => ({ ...(await scheduled(given)), tries: 3 })],
  deleteChallenge: [['admin'], scheduled],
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
  moveCards: action({ instanceIds: [41], zone: 'BOARD' }),
  removeCards: action({ instanceIds: [41] }),
  revealCards: action({ instanceIds: [41], to: 'EVERYONE' }),
  revertMatch: action({ toVersion: 1 }),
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
  report: [USERS, async (given) => ({ subject: await newSubject(given), reason: 'Rude.' })],
  setHidden: [MODERATORS, async (given) => ({ subject: await newSubject(given), hidden: true })],
  dismissCase: [MODERATORS, async (given) => ({ subject: await newSubject(given) })],
  suspendUser: [MODERATORS, async (given) => ({ user: await newUser(given), reason: 'Rude.' })],
  reinstateUser: [MODERATORS, async (given) => ({ user: await newUser(given) })],
  purge: [
    ['admin'],
    async (given) => {
      const subject = await newSubject(given);
      await given.node.admin.ask('setHidden', { subject, hidden: true });
      return { subject, reason: 'Illegal.' };
    },
  ],
  purgeAll: [['admin'], async (given) => ({ user: await newUser(given), reason: 'Illegal.' })],
  voidMatch: [
    ['admin'],
    async ({ node, owner, encounter }) => ({
      matchId: await node.result(owner, await encounter(), true),
      reason: 'Forged.',
    }),
  ],
  eraseUser: [['backend', 'admin'], async (given) => ({ user: await newUser(given) })],
};

/** A node on which every one of them can succeed. */
export async function startNodeForMutations() {
  const provider = await startProvider();
  const node = await startNode({
    ...provider.flags,
    publicUrl: 'http://drawlist.test',
    wallets: 'on',
    signUpLimit: '0',
  });
  return Object.assign(node, { provider });
}

/** For cards that the calls only use, and do not change. */
function oncePerTest(make) {
  let made;
  return () => {
    if (!made) atEnd(() => (made = undefined));
    return (made ??= make());
  };
}

/** One caller of each kind. `argumentsFor` builds what a valid call needs anew each time, and returns its arguments. */
export async function newCallers(node) {
  const [stranger, owner, gameserver, backend, moderator] = await Promise.all(
    [[], [], ['GAMESERVER'], ['BACKEND'], ['MODERATOR']].map((roles) => node.user(...roles)),
  );
  const drawlist = oncePerTest(() => node.drawlist(owner));
  const technique = oncePerTest(() => node.card(owner, { traits: ['TECHNIQUE', 'PASSIVE'], status: 'PERMANENT' }));
  const encounter = async () => node.encounter(owner, { drawlist: await drawlist() });
  const match = () => newMatch({ owner, gameserver, encounter, technique });
  return {
    callers: { guest: node.guest, stranger, owner, gameserver, backend, moderator, admin: node.admin },
    argumentsFor(name, caller) {
      const [, makeArguments] = MUTATIONS[name];
      return makeArguments({ node, caller, owner, gameserver, encounter, match });
    },
  };
}
