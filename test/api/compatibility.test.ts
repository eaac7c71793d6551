import { readFileSync } from 'node:fs';
import {
  astFromValue,
  BreakingChangeType,
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
  print,
} from 'graphql';
import { readSdl } from '../../src/server/graphql/sdl.ts';
import { fixture } from '../support/fixtures.ts';
import { startNode } from '../support/node.ts';

const RELEASES = ['released-schema.graphql', 'released-schema-2.graphql', 'released-schema-3.graphql'];

function defaultsOf(schema) {
  const fields = Object.values(schema.getTypeMap())
    .filter(isInputObjectType)
    .flatMap((type) => Object.values(type.getFields()).map((field) => [type, field]));
  return fields
    .filter(([, field]) => field.defaultValue !== undefined)
    .map(([type, field]) => `${type}.${field.name} = ${print(astFromValue(field.defaultValue, field.type))}`);
}

function breaksIn(sdl, release) {
  const released = buildSchema(readFileSync(fixture(release), 'utf8'));
  const schema = buildSchema(sdl);
  const changedArguments = findDangerousChanges(released, schema).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  const defaults = defaultsOf(schema);
  return [
    ...[...findBreakingChanges(released, schema), ...changedArguments].map(({ type }) => type),
    ...defaultsOf(released).filter((line) => !defaults.includes(line)),
  ];
}

test.each(RELEASES)('the schema breaks nothing in %s', (release) => {
  expect(breaksIn(readSdl(), release)).toEqual([]);
});

test('a lost field or a changed default would be caught', () => {
  expect(breaksIn(readSdl().replace('drawlistIds:', 'ids:').replace('= COMMON', '= RARE'), RELEASES[0])).toEqual([
    BreakingChangeType.FIELD_REMOVED,
    'CreateCardInput.rarity = COMMON',
  ]);
});

test('a database keeps its address prefix', async () => {
  const { mongodbUri, admin } = await startNode({ addressPrefix: 'otter' });
  expect((await admin.ask('viewer', {}, 'address')).address).toMatch(/^otter1/);
  await expect(startNode({ mongodbUri })).rejects.toThrow(
    'DRAWLIST_ADDRESS_PREFIX is "cc", but the addresses in this database start with "otter".',
  );
});
