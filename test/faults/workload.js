import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { operationFor } from '../support/caller.js';
import { atEnd } from '../support/scratch.js';
import { seededRandom } from '../support/seeded-random.js';
import { together } from '../support/waiting.js';

const CLIENTS = 6;
/** A call that takes longer than the contract allows counts as a hang. */
const DEADLINE_MS = 10_000;
/** Sixteen of these fill a match's tail, so that faults also meet the writing of segments. */
const PADDING = { setState: { state: 'x'.repeat(8000) } };
const RAISE = { modifyValue: { instanceId: 1, operation: 'ADD', amount: 1 } };
const RACES = ['INVALID_DRAWLIST', 'MATCH_CLOSED', 'MATCH_OPEN'];

/**
 * Concurrent clients that share a few users and encounters. Each repeats a call with its key until it has a verdict,
 * and notes in the ledger what was acknowledged.
 */
export async function startWorkload(world, origins = [world.origin]) {
  const [users, gameserver] = [await together(3, () => world.user()), await world.user('GAMESERVER')];
  const sold = await together(2, () => world.card(world.admin, { status: 'PERMANENT' }));
  const ledger = {
    users: users.map(({ address }) => address),
    sold,
    grants: [],
    cards: [],
    encounters: [],
    matches: new Map(),
    adventures: [],
  };
  const seen = { acknowledged: 0, unavailable: 0, lost: 0, unexpected: [] };
  const random = seededRandom(2026);
  const pick = (list) => list[Math.floor(random() * list.length)];
  let [running, abandoned] = [true, false];
  atEnd(() => (abandoned = true));

  async function call(caller, name, given, selection) {
    const [query, variables] = operationFor(name, { ...given, idempotencyKey: randomUUID() }, selection);
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${caller.secret}` };
    for (; ; await sleep(50)) {
      // The test has failed and taken its servers down.
      if (abandoned) return new Promise(() => {});
      try {
        const response = await fetch(`${pick(origins)}/graphql`, {
          method: 'POST',
          headers,
          body: JSON.stringify({ query, variables }),
          signal: AbortSignal.timeout(DEADLINE_MS),
        });
        const { data, errors } = await response.json();
        const code = errors?.[0].extensions.code;
        if (code === 'UNAVAILABLE') seen.unavailable++;
        else if (RACES.includes(code)) return;
        else if (code) seen.unexpected.push(`${name}: ${code} ${errors[0].message}`);
        // Now and then an answer is dropped, so that retries of finished calls are common.
        else if (random() > 0.1) return (seen.acknowledged++, data[name]);
      } catch (error) {
        if (error.name === 'TimeoutError') seen.unexpected.push(`${name} hung`);
        seen.lost++;
      }
    }
  }

  async function grant() {
    const [user, copies] = [pick(users).address, { cardId: pick(sold), count: pick([1, 2, 3]) }];
    if (await call(world.admin, 'grantCards', { user, cards: [copies] })) ledger.grants.push({ user, ...copies });
  }

  async function design() {
    const designer = pick(users);
    const ids = [];
    for (const type of ['HEADQUARTER', 'ENTITY'])
      ids.push((await call(designer, 'createCard', { name: 'Otter', type }, 'card { id }')).card.id);
    ledger.cards.push(...ids);
    const drawlist = [ids[0], pick(sold), pick(sold), ...Array(37).fill(ids[1])];
    const created = await call(designer, 'createEncounter', { drawlist }, 'encounter { id }');
    if (!created) return;
    ledger.encounters.push({ id: created.encounter.id, drawlist });
    const chapters = Array(2).fill({ encounterId: created.encounter.id });
    ledger.adventures.push(
      (await call(designer, 'createAdventure', { name: 'The River', chapters, lives: 2 }, 'adventure { id }')).adventure
        .id,
    );
  }

  async function raise(matchId) {
    if (await call(gameserver, 'applyActions', { matchId, actions: [RAISE, PADDING] }))
      ledger.matches.get(matchId).raises++;
  }

  /** All clients race on one match, which stays open. */
  async function playOn() {
    if (ledger.encounters.length === 0) return;
    const attempt = { encounterId: ledger.encounters[0].id, user: gameserver.address };
    ledger.longMatchId ??= (await call(gameserver, 'doEncounter', attempt, 'match { id }')).match.id;
    if (!ledger.matches.has(ledger.longMatchId)) ledger.matches.set(ledger.longMatchId, { status: 'OPEN', raises: 0 });
    for (let count = 0; count < 3; count++) await raise(ledger.longMatchId);
  }

  async function play() {
    if (ledger.encounters.length === 0) return;
    const user = pick(users).address;
    const MATCH = 'match { id encounter { id } }';
    const opened =
      ledger.adventures.length > 0 && random() < 0.5
        ? await call(gameserver, 'doAdventure', { adventureId: pick(ledger.adventures.slice(-3)), user }, MATCH)
        : await call(gameserver, 'doEncounter', { encounterId: pick(ledger.encounters.slice(-3)).id, user }, MATCH);
    if (!opened) return;
    const [matchId, attempt] = [opened.match.id, { encounterId: opened.match.encounter.id, user }];
    if (!ledger.matches.has(matchId)) ledger.matches.set(matchId, { status: 'OPEN', raises: 0 });
    const match = ledger.matches.get(matchId);
    for (let count = 0; count < 3; count++) {
      if (await call(gameserver, 'modifyValue', { matchId, input: { instanceId: 1, operation: 'ADD', amount: 1 } }))
        match.raises++;
    }
    const status = pick(['WON', 'LOST', 'LOST', 'OPEN']);
    if (
      status !== 'OPEN' &&
      (await call(gameserver, 'closeEncounter', { ...attempt, matchId, won: status === 'WON', score: pick([1, 2, 3]) }))
    ) {
      if (match.status !== 'OPEN') seen.unexpected.push(`Match ${matchId} closed twice`);
      match.status = status;
    }
  }

  const clients = together(CLIENTS, async () => {
    while (running) await pick([grant, grant, design, play, play, playOn, playOn])();
  });
  return { ledger, seen, stop: () => ((running = false), clients) };
}
