// Each folder with `.graphql` files gets an `operations.generated.ts` of its own, so that a screen loads only its own
// operations. All of them can use the fragments in `web/api/`.
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path/posix';

const folders = new Set(
  readdirSync('web', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.graphql'))
    .map((path) => dirname(`web/${path.replaceAll('\\', '/')}`)),
);

export default {
  schema: 'schema/*.graphql',
  config: {
    useTypeImports: true,
    skipTypename: true,
    strictScalars: true,
    onlyOperationTypes: true,
    enumsAsTypes: true,
    avoidOptionals: { field: true },
    scalars: { Address: 'string', DateTime: 'string', JSON: 'unknown' },
  },
  generates: Object.fromEntries(
    [...folders].map((folder) => [
      `${folder}/operations.generated.ts`,
      {
        documents: [`${folder}/*.graphql`, 'web/api/*.graphql'],
        plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
      },
    ]),
  ),
};
