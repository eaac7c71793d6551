// A query's cost is the number of fields that its answer could hold, plus a charge for the database's work.
import {
  assertCompositeType,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLResolveInfo,
  isCompositeType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionNode,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import type { FieldUse } from '../../common/cost.ts';
import { limitExceeded } from '../../common/refusal.ts';
import { formatNumber } from '../../common/text.ts';
import { pageSize } from '../../db/reading/paging.ts';
import { fragmentsOf } from '../graphql/ast.ts';
import { isConnection } from '../graphql/connections.ts';
import type { CostTable } from './cost-table.ts';
import { fieldUse } from './field-use.ts';

export const MAX_COST = 250_000;

const PAGE = 100;
const PAGE_ROW = 4;
/** For a list at the root, which may be a whole collection, and for one that belongs to a user or a card. */
const COUNT = { root: 5000, nested: 500 };
/** This many scalars in a list cost as much as one field. A list that is no longer than `SHORT_LIST` adds nothing. */
const SCALARS_A_FIELD = 4;
const SHORT_LIST = 8;

const META_FIELDS = [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef];
const OPERATION: FieldUse = { name: '', argument: () => undefined, argumentSize: () => 0 };

/** Operations that passed, and whose cost no variable bears on. */
const admitted = new WeakSet<OperationDefinitionNode>();
/** Likewise the cost of what is asked below a root field, which is most of a query. */
const costsBelow = new WeakMap<SelectionSetNode, number>();

/** The document is valid, and the variables are as the client sent them. */
export function checkCost(
  table: CostTable,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Record<string, unknown> | null | undefined,
): void {
  if (admitted.has(operation)) return;
  const reads = { count: 0 };
  const variables: Record<string, unknown> = {};
  for (const { variable, defaultValue } of operation.variableDefinitions ?? []) {
    const name = variable.name.value;
    const value = given && Object.hasOwn(given, name) ? given[name] : defaultValue && valueFromASTUntyped(defaultValue);
    Object.defineProperty(variables, name, { get: () => (reads.count++, value) });
  }
  const root = table.schema.getRootType(operation.operation);
  const cost = root
    ? costCounter(table, fragmentsOf(document), variables, reads)(operation.selectionSet, root, OPERATION, 0)
    : 0;
  if (cost > MAX_COST)
    throw limitExceeded(
      MAX_COST,
      `The query costs ${formatNumber(cost)}, and the limit is ${formatNumber(MAX_COST)}. Ask for smaller pages or fewer fields.`,
    );
  if (reads.count === 0) admitted.add(operation);
}

/** What a running query asks of each item in a field's list. */
export function itemCostOf(table: CostTable, info: GraphQLResolveInfo): number {
  const ofSet = costCounter(table, new Map(Object.entries(info.fragments)), info.variableValues);
  const type = getNamedType(info.returnType);
  if (!isCompositeType(type)) return 1 / SCALARS_A_FIELD;
  const definition = definitionOf(info.parentType, info.fieldName);
  return info.fieldNodes.reduce((sum, node) => {
    const field = fieldUse(node, definition, info.variableValues);
    return sum + table.objectCost(type, field) + (node.selectionSet ? ofSet(node.selectionSet, type, field, 2) : 0);
  }, 0);
}

/** `reads` counts the reads of variables. */
function costCounter(
  table: CostTable,
  fragments: Map<string, FragmentDefinitionNode>,
  variables: Record<string, unknown>,
  reads?: { count: number },
): (set: SelectionSetNode, type: GraphQLCompositeType, parent: FieldUse, depth: number) => number {
  const { schema } = table;

  function ofSet(set: SelectionSetNode, type: GraphQLCompositeType, parent: FieldUse, depth: number): number {
    return set.selections.reduce((sum, selection) => sum + ofSelection(selection, type, parent, depth), 0);
  }

  /** Every branch under an interface or a union counts, though an object takes only those of its own type. */
  function ofSelection(node: SelectionNode, type: GraphQLCompositeType, parent: FieldUse, depth: number): number {
    if (node.kind === Kind.FIELD) return ofField(node, type, parent, depth);
    const fragment = node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node;
    if (!fragment) throw new Error('The query was not validated: it spreads an unknown fragment.');
    const condition = fragment.typeCondition && assertCompositeType(schema.getType(fragment.typeCondition.name.value));
    // An object type that is known already says more than an interface of it.
    const keepsType =
      !condition || (isObjectType(type) && !isObjectType(condition) && schema.isSubType(condition, type));
    return ofSet(fragment.selectionSet, keepsType ? type : condition, parent, depth);
  }

  function ofField(node: FieldNode, owner: GraphQLCompositeType, parent: FieldUse, depth: number): number {
    const definition = definitionOf(owner, node.name.value);
    const field = fieldUse(node, definition, variables);
    const type = getNamedType(definition.type);
    const countOf = (itemCost: number): number =>
      isListType(getNullableType(definition.type)) ? table.lengthOf(owner, field.name, { parent, itemCost }) : 1;

    // Arguments are checked anew for each object that the field is asked of. A mutation has only the one.
    let own = 1 + table.callCost(owner, field) + (owner === schema.getMutationType() ? 0 : field.argumentSize());
    if (field.name === 'totalCount') own += depth === 1 ? COUNT.root : COUNT.nested;
    if (!isCompositeType(type) || !node.selectionSet) {
      const count = countOf(0);
      return own + (count > SHORT_LIST ? Math.ceil(count / SCALARS_A_FIELD) : 0);
    }
    if (isConnection(type)) own += PAGE + PAGE_ROW * pageSize(field);
    const itemCost = (depth === 0 ? belowRoot : ofSet)(node.selectionSet, type, field, depth + 1);
    return own + countOf(itemCost) * (itemCost + table.objectCost(type, field));
  }

  function belowRoot(set: SelectionSetNode, type: GraphQLCompositeType, parent: FieldUse, depth: number): number {
    const readsBefore = reads?.count;
    const cost = costsBelow.get(set) ?? ofSet(set, type, parent, depth);
    if (reads && reads.count === readsBefore) costsBelow.set(set, cost);
    return cost;
  }

  return ofSet;
}

function definitionOf(owner: GraphQLCompositeType, name: string): GraphQLField<unknown, unknown> {
  const definition =
    ('getFields' in owner ? owner.getFields()[name] : undefined) ?? META_FIELDS.find((field) => field.name === name);
  if (!definition) throw new Error(`The query was not validated: ${owner.name} has no field ${name}.`);
  return definition;
}
