// The limit on an answer's text is laid over the resolvers, so that a new field has it without asking.
import { getNamedType, type GraphQLField, type GraphQLSchema } from 'graphql';
import type { Context } from '../graphql/context.ts';
import { ownFields } from '../graphql/own-fields.ts';

type Field = GraphQLField<Record<string, unknown>, Context>;

const PLAIN_ASCII = /^[ !#-[\]-~]*$/;

/** Charges every `String` and `JSON` field to the answer's budget. */
export function meterText(schema: GraphQLSchema): void {
  for (const field of ownFields(schema)) {
    const { name } = getNamedType(field.type);
    if (name === 'String') meter(field, escapedBytes, '');
    if (name === 'JSON') meter(field, (json) => Buffer.byteLength(json), 'null');
  }
}

function escapedBytes(text: string): number {
  return PLAIN_ASCII.test(text) ? text.length : Buffer.byteLength(JSON.stringify(text)) - 2;
}

function meter(field: Field, bytesOf: (text: string) => number, blank: string): void {
  const { name, resolve } = field;

  function charge(value: unknown, context: Context): unknown {
    if (typeof value === 'string')
      return !context.budget.refusal && context.budget.send(bytesOf(value)) ? value : blank;
    if (Array.isArray(value)) return value.map((item) => charge(item, context));
    return value instanceof Promise ? value.then((settled) => charge(settled, context)) : value;
  }
  field.resolve = (source, args, context, info) =>
    charge(resolve ? resolve(source, args, context, info) : source[name], context);
}
