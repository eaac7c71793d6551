import { type GraphQLField, type GraphQLSchema, isIntrospectionType, isObjectType } from 'graphql';
import type { Context } from './context.ts';

type OwnField = GraphQLField<Record<string, unknown>, Context>;

/** The fields that have, or could have, a resolver of ours. Those of introspection belong to `graphql`. */
export function ownFields(schema: GraphQLSchema): OwnField[] {
  return Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => Object.values<OwnField>(type.getFields()));
}
