import { type FieldNode, type GraphQLResolveInfo, Kind, type SelectionNode } from 'graphql';

/** The fields of `Match` whose resolvers call `tableOf`. */
const TABLE_FIELDS = new Set(['cards', 'cardCount', 'card', 'effects', 'state', 'checkStack']);

const known = new WeakMap<readonly FieldNode[], boolean>();

/** Whether the query may ask, somewhere below this field, about a match's table. */
export function selectsTable({ fieldNodes, fragments }: GraphQLResolveInfo): boolean {
  function asks(selection: SelectionNode): boolean {
    if (selection.kind === Kind.FIELD && TABLE_FIELDS.has(selection.name.value)) return true;
    const { selectionSet } =
      selection.kind === Kind.FRAGMENT_SPREAD ? (fragments[selection.name.value] ?? {}) : selection;
    return selectionSet?.selections.some(asks) ?? false;
  }
  if (!known.has(fieldNodes)) known.set(fieldNodes, fieldNodes.some(asks));
  return known.get(fieldNodes) ?? true;
}
