import { type FieldNode, type GraphQLResolveInfo, Kind, type SelectionNode, type SelectionSetNode } from 'graphql';

/** The fields of `Match` whose resolvers call `tableOf`. */
const TABLE_FIELDS = new Set([
  'cards',
  'cardCount',
  'piles',
  'card',
  'effects',
  'state',
  'secretState',
  'checkStack',
  'nextInstanceId',
]);

/** Those that read its history. */
const HISTORY_FIELDS = new Set(['at', 'events']);

/** The fields between a list and its matches. */
const PAGE_FIELDS = new Set(['nodes', 'edges', 'node']);

const known = new WeakMap<readonly FieldNode[], string[]>();

/** What the query may ask of the match, or of the page of matches, that this field answers. */
function selectedFields({ fieldNodes, fragments }: GraphQLResolveInfo): string[] {
  function namesIn(selection: SelectionNode): string[] {
    if (selection.kind === Kind.FIELD && !PAGE_FIELDS.has(selection.name.value)) return [selection.name.value];
    return namesBelow(selection.kind === Kind.FRAGMENT_SPREAD ? fragments[selection.name.value] : selection);
  }
  const namesBelow = (node: { selectionSet?: SelectionSetNode | undefined } | undefined): string[] =>
    node?.selectionSet?.selections.flatMap(namesIn) ?? [];

  let names = known.get(fieldNodes);
  if (!names) known.set(fieldNodes, (names = [...new Set(fieldNodes.flatMap(namesBelow))]));
  return names;
}

export function selectsTable(info: GraphQLResolveInfo): boolean {
  return selectedFields(info).some((name) => TABLE_FIELDS.has(name));
}

export function selectsHistory(info: GraphQLResolveInfo): boolean {
  return selectedFields(info).some((name) => HISTORY_FIELDS.has(name));
}

/** Then a match whose id is known need not be read. */
export function selectsOnlyId(info: GraphQLResolveInfo): boolean {
  return selectedFields(info).every((name) => name === 'id' || name === '__typename');
}
