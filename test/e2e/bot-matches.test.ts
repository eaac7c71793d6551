import { jest } from '@jest/globals';
import fc from 'fast-check';
import { chooseMove } from '../../examples/game/bot.ts';
import { connectGame } from '../../examples/game/server/matches.ts';
import { Referee } from '../../examples/game/server/referee.ts';
import { runVerify } from '../../src/cli/commands/matches-verify/run.ts';
import { startServerInHost } from '../support/command.ts';
import { seededRandom } from '../support/seeded-random.ts';
import { together } from '../support/waiting.ts';

const MATCHES = Number(process.env.BOT_MATCHES ?? 200);
const AT_ONCE = 4;

const printed = fc.record({
  name: fc.constant('Any'),
  type: fc.constantFrom('ENTITY', 'ACTION', 'PLACE'),
  value: fc.oneof(
    { weight: 5, arbitrary: fc.integer({ min: -1, max: 7 }) },
    fc.constantFrom(1_000_000, -1_000_000, 999_999),
  ),
  traits: fc.subarray(['CHAMELEON', 'GOOD_OLD_TIMES', 'ACCORDION', 'TECHNIQUE', 'PASSIVE'], { maxLength: 2 }),
  parameters: fc
    .constantFrom('FLASHY_SHOW', 'PRACTICAL_VALUES', 'other', '')
    .map((value) => [{ key: 'effect', value }]),
});
const deck = fc.oneof(fc.array(fc.nat(59), { minLength: 39, maxLength: 39 }), fc.array(fc.nat(59), { maxLength: 39 }));

test(
  `${MATCHES} bot matches on random drawlists all end, with no refusal, and are verified`,
  async () => {
    const server = await startServerInHost({ env: { DRAWLIST_MIN_CARDS: '1' } });
    const [gameserver, designer, bot] = [await server.user('GAMESERVER'), await server.user(), await server.user()];
    const headquarter = await server.card(designer, { type: 'HEADQUARTER' });
    const { cards } = await designer.ask(
      'createCards',
      { cards: fc.sample(printed, { seed: 2026, numRuns: 60 }) },
      'cards { id }',
    );
    const decks = fc.sample(deck, { seed: 2026, numRuns: MATCHES });
    const referee = await Referee.start(connectGame(server.origin, gameserver.secret));
    const printedLines = jest.spyOn(console, 'log').mockImplementation(() => {});
    const [results, kinds] = [[], new Set()];

    async function play(seed, places) {
      const random = seededRandom(1 + seed);
      const encounterId = await server.encounter(designer, {
        drawlist: [headquarter, ...places.map((place) => cards[place].id)],
      });
      let match = await referee.open(bot.address, { encounterId }, {});
      for (const skill = random(); match.status === 'OPEN';) {
        const move =
          match.state.undo.length > 0 && random() < 0.05 ? { kind: 'undo' } : chooseMove(match, skill, random);
        kinds.add(move.kind);
        match = await referee.play(bot.address, match.id, match.version, move);
      }
      await runVerify(match.id, { url: server.origin });
      results.push(match.status);
    }
    await together(AT_ONCE, async (first) => {
      for (let seed = first; seed < MATCHES; seed += AT_ONCE) await play(seed, decks[seed]);
    });

    expect(printedLines.mock.calls.filter(([line]) => line.includes('follows the rules'))).toHaveLength(MATCHES);
    expect(new Set(results)).toEqual(new Set(['WON', 'LOST']));
    expect([...kinds].sort()).toEqual(['build', 'copy', 'effect', 'endTurn', 'nudge', 'schedule', 'undo']);
    const headers = { authorization: `Bearer ${server.admin.secret}` };
    const metrics = await (await fetch(`${server.origin}/metrics`, { headers })).text();
    expect(metrics).toContain('drawlist_requests_total');
    expect(metrics.match(/^drawlist_errors_total\S+ [1-9].*/gm)).toBeNull();
  },
  60_000 + MATCHES * 6000,
);
