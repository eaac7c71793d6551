// A query's cost is the number of fields that its answer could hold, plus a charge for the database's work.
import {
  type DocumentNode,
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLOutputType,
  type GraphQLSchema,
  isCompositeType,
  isListType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { MAX_LIST_LENGTH } from '../../common/checks.ts';
import { MAX_PARAMETERS } from '../../common/parameters.ts';
import { figure, limitExceeded } from '../../common/refusal.ts';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../../db/paging.ts';
import { DRAWLIST_LENGTH } from '../../encounters/drawlist-rules.ts';
import { MAX_INSTANCES } from '../../matches/rules/deal.ts';
import { MAX_EFFECTS } from '../../matches/rules/effects.ts';
import { KEPT_STEPS } from '../../matches/rules/modification.ts';
import { MAX_LIVE_TOKENS } from '../../users/tokens.ts';
import { fragmentsOf, sizeOfValue } from './shape.ts';

const MAX_COST = 250_000;

const PAGE = 100;
const PAGE_ROW = 4;
const SUBSTRING_SEARCH = 10_000;
/** For a list at the root, which may be a whole collection, and for one that belongs to a user or a card. */
const COUNT = { root: 5000, nested: 500 };
/** Bringing one of these into memory. */
const OBJECTS: Record<string, number> = { Card: 8, Encounter: 8, User: 2 };

const CHARGES: Record<string, number> = {
  'Query.match': 5000,
  'Query.checkDrawlist': 1000,
  'Encounter.wonBy': 100,
  'Encounter.openMatch': 100,
  'Encounter.parameter': 10,
  'Card.copiesHeldBy': 10,
  'Match.cards': 20,
  'Match.cardCount': 10,
  'Match.card': 10,
  'Match.checkStack': 100,
};

/** The most items of a list, where its parent's arguments do not say. Introspection has its averages in this schema. */
const LENGTHS: Record<string, number> = {
  drawlist: DRAWLIST_LENGTH,
  spentCopies: DRAWLIST_LENGTH,
  frozenCards: DRAWLIST_LENGTH,
  cards: MAX_INSTANCES,
  effects: MAX_EFFECTS,
  tokens: MAX_LIVE_TOKENS,
  parameters: MAX_PARAMETERS,
  steps: KEPT_STEPS,
  types: 150,
  fields: 5,
  inputFields: 2,
  enumValues: 2,
  args: 1,
  directives: 6,
};
/** Lists of scalars, which cost less an item. */
const SCALAR_LISTS: Record<string, number> = { drawlistIds: 10, classes: 5 };
/** When no more than a parameter's own fields are asked for, the answer's budget counts the real number instead. */
const USUAL_PARAMETERS = 4;
const ONE_CARD_ACTIONS = new Set([
  'moveCard',
  'useCard',
  'usePassive',
  'modifyValue',
  'addGlobalEffect',
  'resolveTechnique',
  'setState',
]);

const LIST_FIELDS = ['ids', 'statuses', 'types', 'rarities', 'classes', 'traits', 'instanceIds'];

/** Operations that passed, and whose cost no variable bears on. */
const admitted = new WeakSet<OperationDefinitionNode>();

/** The document is valid, and the variables are as the client sent them. */
export function checkCost(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Record<string, unknown> | null | undefined,
): void {
  if (admitted.has(operation)) return;
  let constant = true;
  const variables: Record<string, unknown> = {};
  for (const { variable, defaultValue } of operation.variableDefinitions ?? []) {
    const name = variable.name.value;
    const value = given && Object.hasOwn(given, name) ? given[name] : defaultValue && valueFromASTUntyped(defaultValue);
    Object.defineProperty(variables, name, { get: () => ((constant = false), value) });
  }
  const cost = costOf(schema, document, operation, variables);
  if (cost > MAX_COST)
    throw limitExceeded(
      MAX_COST,
      `The query costs ${figure(cost)}, and the limit is ${figure(MAX_COST)}. Ask for smaller pages or fewer fields.`,
    );
  if (constant) admitted.add(operation);
}

function costOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): number {
  const fragments = fragmentsOf(document);
  const root = schema.getRootType(operation.operation);

  /** `length` is that of the lists directly below, such as a page's `nodes`. */
  function ofSet(set: SelectionSetNode | undefined, type: GraphQLCompositeType, length: number, depth: number): number {
    let sum = 0;
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FIELD) sum += ofField(selection, type, length, depth);
      else
        sum += ofSet(
          (selection.kind === Kind.FRAGMENT_SPREAD ? fragments.get(selection.name.value) : selection)?.selectionSet,
          type,
          length,
          depth,
        );
    }
    return sum;
  }

  function ofField(node: FieldNode, parent: GraphQLCompositeType, length: number, depth: number): number {
    const name = node.name.value;
    const fieldType = typeOfField(parent, name);
    const type = getNamedType(fieldType);
    let own = 1 + (CHARGES[`${parent.name}.${name}`] ?? 0) + (parent.name === 'Mutation' ? 0 : ofArguments(node));
    if (name === 'totalCount') own += depth === 1 ? COUNT.root : COUNT.nested;
    if (!isCompositeType(type)) return own + (SCALAR_LISTS[name] ?? 0);

    const below = lengthBelow(node, type.name);
    if (type.name.endsWith('Connection')) own += PAGE + PAGE_ROW * below + (searchesText(node) ? SUBSTRING_SEARCH : 0);
    const each = ofSet(node.selectionSet, type, below, depth + 1);
    const most = name === 'parameters' && each <= 3 ? USUAL_PARAMETERS : (LENGTHS[name] ?? length);
    return own + (isListType(getNullableType(fieldType)) ? most : 1) * (each + (OBJECTS[type.name] ?? 0));
  }

  function lengthBelow(node: FieldNode, typeName: string): number {
    if (typeName.endsWith('Connection')) {
      const first = argument(node, 'first') ?? DEFAULT_PAGE_SIZE;
      // A page size that is out of range is refused as BAD_USER_INPUT, at no cost.
      return typeof first === 'number' && first >= 0 && first <= MAX_PAGE_SIZE ? first : 0;
    }
    if (typeName === 'MatchPayload') return ONE_CARD_ACTIONS.has(node.name.value) ? 1 : MAX_INSTANCES;
    if (typeName === 'DrawlistCheck') return 1 + 2 * ofArguments(node);
    return 1;
  }

  function searchesText(node: FieldNode): boolean {
    const filter = argument(node, 'filter') as { nameContains?: unknown; textContains?: unknown } | null | undefined;
    return Boolean(filter?.nameContains) || Boolean(filter?.textContains);
  }

  /** Arguments are checked anew for each object that the field is asked of. */
  function ofArguments(node: FieldNode): number {
    const written = (node.arguments ?? []).reduce((sum, { value }) => sum + sizeOfValue(value), 0);
    return ['filter', 'input', 'drawlist'].reduce((sum, name) => sum + countItems(argument(node, name)), written);
  }

  function argument(node: FieldNode, name: string): unknown {
    const found = node.arguments?.find((each) => each.name.value === name);
    return found && valueFromASTUntyped(found.value, variables);
  }

  return root ? ofSet(operation.selectionSet, root, 1, 0) : 0;
}

function typeOfField(parent: GraphQLCompositeType, name: string): GraphQLOutputType | undefined {
  const fields = 'getFields' in parent ? parent.getFields() : {};
  return (fields[name] ?? [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name))?.type;
}

/** A list that is too long is refused before it is read, as BAD_USER_INPUT. */
function countItems(value: unknown): number {
  const lists = [value, ...LIST_FIELDS.map((field) => (value as Record<string, unknown> | null | undefined)?.[field])];
  return lists.reduce<number>(
    (sum, list) => sum + (Array.isArray(list) ? Math.min(list.length, MAX_LIST_LENGTH) : 0),
    0,
  );
}
