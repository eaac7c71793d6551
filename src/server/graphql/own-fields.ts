import {
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
} from 'graphql';
import type { Context } from './context.ts';

type OwnField = GraphQLField<Record<string, unknown>, Context>;

/** The object types that have, or could have, resolvers of ours. Those of introspection belong to `graphql`. */
export function ownTypes(schema: GraphQLSchema): GraphQLObjectType[] {
  return Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !isIntrospectionType(type));
}

export function ownFields(schema: GraphQLSchema): OwnField[] {
  return ownTypes(schema).flatMap((type) => Object.values<OwnField>(type.getFields()));
}
