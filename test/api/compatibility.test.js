import { readFileSync } from 'node:fs';
import {
  BreakingChangeType,
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
  print,
  astFromValue,
} from 'graphql';
import { migrate } from '../../src/db/migrations.ts';
import { readSdl } from '../../src/server/sdl.ts';
import { startNode } from '../support/node.js';

const released = buildSchema(readFileSync(new URL('../fixtures/released-schema.graphql', import.meta.url), 'utf8'));

function defaultsOf(schema) {
  const fields = Object.values(schema.getTypeMap())
    .filter(isInputObjectType)
    .flatMap((type) => Object.values(type.getFields()).map((field) => [type, field]));
  return fields
    .filter(([, field]) => field.defaultValue !== undefined)
    .map(([type, field]) => `${type}.${field.name} = ${print(astFromValue(field.defaultValue, field.type))}`);
}

function breaksIn(sdl) {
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

test('the schema breaks nothing that was released', () => {
  expect(breaksIn(readSdl())).toEqual([]);
});

test('a lost field or a changed default would be caught', () => {
  expect(breaksIn(readSdl().replace('drawlistIds:', 'ids:').replace('= COMMON', '= RARE'))).toEqual([
    BreakingChangeType.FIELD_REMOVED,
    'CreateCardInput.rarity = COMMON',
  ]);
});

describe('the format version', () => {
  const versionOf = async ({ db }) => (await db.mongo.collection('meta').findOne({ _id: 'format' })).value;

  test('is 1, and migrations raise it step by step, going on where one failed', async () => {
    const node = await startNode();
    const ran = [];
    const step = (name) => async () => void ran.push(name);
    expect(await versionOf(node)).toBe(1);
    await expect(migrate(node.db, [step('to 2'), () => Promise.reject(new Error('cut off'))])).rejects.toThrow(
      'cut off',
    );
    expect(await versionOf(node)).toBe(2);
    for (let run = 0; run < 2; run++) await migrate(node.db, [step('to 2'), step('to 3')]);
    expect([ran, await versionOf(node)]).toEqual([['to 2', 'to 3'], 3]);
    await expect(startNode({ mongodbUri: node.mongodbUri })).rejects.toThrow(
      'The database has format version 3, and this release reads up to 1. Upgrade drawlist.',
    );
  });
});

test('a database keeps its address prefix', async () => {
  const { mongodbUri, admin } = await startNode({ addressPrefix: 'otter' });
  expect((await admin.ask('viewer', {}, 'address')).address).toMatch(/^otter1/);
  await expect(startNode({ mongodbUri })).rejects.toThrow(
    'DRAWLIST_ADDRESS_PREFIX is "cc", but the addresses in this database start with "otter".',
  );
});
