import { Command } from 'commander';
import { readSdl } from '../../server/graphql/sdl.ts';

export function schemaCommand(): Command {
  return new Command('schema')
    .description("Print the API's schema. It needs no server")
    .option('--json', 'print it as the result of an introspection query')
    .addHelpText('after', '\nExample:\n  drawlist schema > schema.graphql')
    .action(async (flags: { json?: boolean }) => {
      if (!flags.json) return console.log(readSdl().trimEnd());
      const { buildSchema, introspectionFromSchema } = await import('graphql');
      console.log(JSON.stringify(introspectionFromSchema(buildSchema(readSdl()))));
    });
}
