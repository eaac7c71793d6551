// A plan is an operation with its fragments and directives worked out, and each field joined to its resolver. It is plain
// data: no code is generated from a client's text.
import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNullableType,
  GraphQLError,
  type GraphQLField,
  type GraphQLLeafType,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
  type OperationDefinitionNode,
} from 'graphql';
import { fragmentsOf } from '../ast.ts';
import { collectFields } from './collect-fields.ts';

const FIELD_BYTES = 500;

export interface Plan {
  schema: GraphQLSchema;
  operation: OperationDefinitionNode;
  fragments: Record<string, FragmentDefinitionNode>;
  root: Selection;
  fieldCount: number;
  /** An estimate of its memory, without its document's. */
  bytes: number;
}

/** What is asked of an object. Its JSON is each field's `before` and value, and then `end`. */
export interface Selection {
  fields: PlannedField[];
  end: string;
}

export interface PlannedField {
  /** Counts through the plan, from 0. */
  number: number;
  /** Its alias, or else its name. */
  key: string;
  /** The JSON between the value of the field before it and its own, such as `,"__typename":"Card","name":`. */
  before: string;
  parentType: GraphQLObjectType;
  definition: GraphQLField<unknown, unknown>;
  nodes: readonly FieldNode[];
  shape: Shape;
}

/** What a value must be. Exactly one of the last three is set. */
export interface Shape {
  isNullable: boolean;
  leaf: GraphQLLeafType | undefined;
  item: Shape | undefined;
  selection: Selection | undefined;
}

/**
 * The document is valid. The plan holds for any variables that have the same Booleans as these, since only those can bear on
 * `@skip` and `@include`. It throws a `GraphQLError` for what only `graphql` can run, such as introspection.
 */
export function makePlan(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): Plan {
  const fragments = Object.fromEntries(fragmentsOf(document));
  let [fieldCount, textBytes] = [0, 0];

  function kept(text: string): string {
    textBytes += text.length;
    return flat(text);
  }

  function selectionOf(
    parentType: GraphQLObjectType,
    parents: readonly (FieldNode | OperationDefinitionNode)[],
  ): Selection {
    const fields: PlannedField[] = [];
    let [text, separator] = ['{', ''];
    for (const [key, nodes] of collectFields({ schema, fragments, variables }, parentType, parents)) {
      const name = nodes[0]?.name.value ?? '';
      text += `${separator}"${key}":`;
      separator = ',';
      if (name === '__typename') {
        text += `"${parentType.name}"`;
        continue;
      }
      const definition = parentType.getFields()[name];
      if (!definition?.resolve) throw new GraphQLError(`${name} has no resolver of ours.`);
      const shape = shapeOf(definition.type, nodes);
      fields.push({ number: fieldCount++, key, before: kept(text), parentType, definition, nodes, shape });
      text = '';
    }
    return { fields, end: kept(`${text}}`) };
  }

  function shapeOf(declared: GraphQLOutputType, nodes: readonly FieldNode[]): Shape {
    const type = getNullableType(declared);
    const shape = { isNullable: !isNonNullType(declared), leaf: undefined, item: undefined, selection: undefined };
    if (isLeafType(type)) return { ...shape, leaf: type };
    if (isListType(type)) return { ...shape, item: shapeOf(type.ofType, nodes) };
    if (!isObjectType(type)) throw new GraphQLError(`${String(type)} is no object type.`);
    return { ...shape, selection: selectionOf(type, nodes) };
  }

  const rootType = schema.getRootType(operation.operation);
  if (!rootType) throw new GraphQLError(`The schema has no ${operation.operation}.`);
  const root = selectionOf(rootType, [operation]);
  return { schema, operation, fragments, root, fieldCount, bytes: FIELD_BYTES * fieldCount + textBytes };
}

/** A copy in one piece. V8 keeps a joined string as its parts, and would walk those again for each answer. */
function flat(text: string): string {
  return Buffer.from(text).toString();
}
