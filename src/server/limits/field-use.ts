import {
  type FieldNode,
  getNullableType,
  type GraphQLField,
  type GraphQLInputType,
  isInputObjectType,
  isLeafType,
  isListType,
  valueFromASTUntyped,
} from 'graphql';
import { MAX_LIST_LENGTH } from '../../common/checks.ts';
import type { FieldUse } from '../../common/cost.ts';
import { sizeOfValue } from '../graphql/ast.ts';

/** It reads a variable only when a cost depends on it. */
export function fieldUse(
  node: FieldNode,
  definition: GraphQLField<unknown, unknown>,
  variables: Record<string, unknown>,
): FieldUse {
  function argument(name: string): unknown {
    const found = node.arguments?.find((each) => each.name.value === name);
    const given = found && valueFromASTUntyped(found.value, variables);
    return given === undefined ? definition.args.find((each) => each.name === name)?.defaultValue : given;
  }

  function argumentSize(): number {
    let size = (node.arguments ?? []).reduce((sum, { value }) => sum + sizeOfValue(value), 0);
    for (const { name, type } of definition.args)
      if (!isLeafType(getNullableType(type))) size += countListItems(argument(name), type);
    return size;
  }
  return { name: definition.name, argument, argumentSize };
}

/** A list that is too long is refused before it is read, as BAD_USER_INPUT. */
function countListItems(value: unknown, declared: GraphQLInputType): number {
  const type = getNullableType(declared);
  if (isListType(type)) return Array.isArray(value) ? Math.min(value.length, MAX_LIST_LENGTH) : 0;
  if (!isInputObjectType(type) || typeof value !== 'object' || value === null) return 0;
  return Object.values(type.getFields()).reduce(
    (sum, field) => sum + countListItems((value as Record<string, unknown>)[field.name], field.type),
    0,
  );
}
