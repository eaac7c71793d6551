// Generates the resolvers' types from the schema and each feature's `models.ts`, and the command line's operations.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** `CardModel` in a feature's `models.ts` stands for the type `Card`, and a `Page` of it for `CardConnection`. */
function mappers() {
  const schema = readdirSync('schema')
    .map((name) => readFileSync(`schema/${name}`, 'utf8'))
    .join('\n');
  const found = {};
  for (const folder of readdirSync('src').filter((name) => existsSync(`src/${name}/models.ts`))) {
    for (const [, type] of readFileSync(`src/${folder}/models.ts`, 'utf8').matchAll(/^export type (\w+)Model\b/gm)) {
      found[type] = `../${folder}/models.ts#${type}Model`;
      if (schema.includes(`type ${type}Connection `)) found[`${type}Connection`] = `../db/paging.ts#Page<${type}Model>`;
    }
  }
  return found;
}

export default {
  schema: 'schema/*.graphql',
  config: {
    useTypeImports: true,
    skipTypename: true,
    strictScalars: true,
  },
  generates: {
    'src/generated/schema.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        enumsAsTypes: true,
        avoidOptionals: { defaultValue: true },
        maybeValue: 'T | null | undefined',
        contextType: '../server/graphql/context.ts#Context',
        scalars: { Address: 'string', DateTime: 'Date', JSON: { input: 'unknown', output: 'string' } },
        mappers: mappers(),
      },
    },
    'src/generated/operations.ts': {
      documents: 'src/cli/**/*.graphql',
      plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
      config: {
        onlyOperationTypes: true,
        enumsAsConst: true,
        avoidOptionals: { field: true },
        scalars: { Address: 'string', DateTime: 'string', JSON: 'unknown' },
      },
    },
  },
};
