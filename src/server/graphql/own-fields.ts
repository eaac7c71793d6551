import { type GraphQLField, type GraphQLSchema, isIntrospectionType, isObjectType } from 'graphql';
import type { Context } from './context.ts';

/** The fields that have, or could have, a resolver of ours. Those of introspection belong to `graphql`. */
export function ownFields(schema: GraphQLSchema): GraphQLField<Record<string, unknown>, Context>[] {
  return Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => Object.values(type.getFields()));
}
