import { eventsOf } from '../support/history.js';
import { walk } from '../support/pages.js';

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const sorted = (list) => [...list].sort();

/** An opening, then one raise for each version, each from the value before it, then the result if there is one. */
function tellsItsVersions({ version, status }, events) {
  const told = events.map((event) => `${event.version} ${event.kind} ${event.changed[0]?.value}`);
  const expected = Array.from(
    { length: version },
    (_, index) => `${index + 1} ${index ? 'PLAYED' : 'OPENED'} ${index}`,
  );
  return same(told, status === 'OPEN' ? expected : expected.with(-1, `${version} CLOSED undefined`));
}

/** The names of the invariants that are broken, found through the API alone. */
export async function brokenInvariants(guest, ledger) {
  const cards = await walk(guest, 'cards', 'id status');
  const encounters = await walk(
    guest,
    'encounters',
    'id owner { address } drawlistIds proven stats { attempts wins losses }',
  );
  const matches = await walk(
    guest,
    'matches',
    'id status version encounter { id } user { address } card(instanceId: 1) { value }',
  );
  const collections = await Promise.all(
    ledger.users.map((user) => walk(guest, 'collection', 'card { id } count', `user(address: "${user}")`)),
  );
  const histories = [];
  for (const { id } of matches)
    histories.push(await eventsOf(guest, id, 'version kind changed { instanceId value }').catch(() => []));
  const count = (id, status) =>
    matches.filter((match) => match.encounter.id === id && (!status || match.status === status)).length;
  const drafts = new Set(cards.filter(({ status }) => status === 'DRAFT').map(({ id }) => id));
  const open = matches
    .filter(({ status }) => status === 'OPEN')
    .map(({ user, encounter }) => `${user.address} ${encounter.id}`);

  function balances(user, index) {
    const spent = encounters.filter(({ owner }) => owner.address === user).flatMap(({ drawlistIds }) => drawlistIds);
    return ledger.sold.every((cardId) => {
      const granted = ledger.grants
        .filter((grant) => grant.user === user && grant.cardId === cardId)
        .reduce((sum, grant) => sum + grant.count, 0);
      const held = collections[index].find(({ card }) => card.id === cardId)?.count ?? 0;
      return held >= 0 && granted === held + spent.filter((id) => id === cardId).length;
    });
  }

  const invariants = {
    'each card once': same(sorted(cards.map(({ id }) => id)), sorted([...ledger.sold, ...ledger.cards])),
    'each encounter once': same(
      sorted(encounters.map(({ id, drawlistIds }) => `${id} ${drawlistIds}`)),
      sorted(ledger.encounters.map(({ id, drawlist }) => `${id} ${drawlist}`)),
    ),
    'each match, action and result once': same(
      sorted(matches.map(({ id, status, card }) => `${id} ${status} ${card.value}`)),
      sorted([...ledger.matches].map(([id, { status, raises }]) => `${id} ${status} ${raises}`)),
    ),
    'one event for each version': matches.every((match, index) => tellsItsVersions(match, histories[index])),
    'granted = held + spent': ledger.users.every(balances),
    'no draft in a drawlist': encounters.every(({ drawlistIds }) => !drawlistIds.some((id) => drafts.has(id))),
    'proven where won': encounters.every(({ id, proven }) => proven === count(id, 'WON') > 0),
    'one open match': new Set(open).size === open.length,
    'stats equal the matches': encounters.every(({ id, stats }) =>
      same(stats, { attempts: count(id), wins: count(id, 'WON'), losses: count(id, 'LOST') }),
    ),
  };
  return Object.keys(invariants).filter((name) => !invariants[name]);
}
