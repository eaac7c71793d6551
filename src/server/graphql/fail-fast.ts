import type { GraphQLField, GraphQLSchema } from 'graphql';
import { isOutage, unavailable } from '../../db/errors.ts';
import type { Context } from './context.ts';

/** Mutations run one after another, and a hundred that each waited out an outage would look like a hang. */
export function failFastInOutage(schema: GraphQLSchema): void {
  for (const field of Object.values<GraphQLField<unknown, Context>>(schema.getMutationType()?.getFields() ?? {})) {
    const { resolve } = field;
    field.resolve = async (source, args, context, info) => {
      if (context.outage) throw unavailable();
      try {
        return await resolve?.(source, args, context, info);
      } catch (error) {
        context.outage = isOutage(error);
        throw error;
      }
    };
  }
}
