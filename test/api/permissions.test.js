import { schema } from '../support/caller.js';
import { CALLERS, MUTATIONS, newCallers } from '../support/mutations.js';
import { startNode } from '../support/node.js';
import { codeOf } from '../support/waiting.js';

const node = await startNode();

test('the table in test/support/mutations.js has every mutation', () => {
  expect(Object.keys(MUTATIONS).sort()).toEqual(Object.keys(schema.getMutationType().getFields()).sort());
});

test.each(Object.entries(MUTATIONS))('%s', async (name, [allowed]) => {
  const { callers, argumentsFor } = await newCallers(node);
  const codes = await Promise.all(
    CALLERS.map(async (kind) => {
      const caller = callers[kind];
      return [kind, await codeOf(caller.ask(name, await argumentsFor(name, caller)))];
    }),
  );
  expect(codes).toEqual(
    CALLERS.map((kind) => [kind, allowed.includes(kind) ? 'OK' : kind === 'guest' ? 'UNAUTHENTICATED' : 'FORBIDDEN']),
  );
});
