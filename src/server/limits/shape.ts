// Limits on a query's shape, which bound the time and memory that validating and running it take.
import { type DocumentNode, type FieldNode, Kind, OperationTypeNode, type SelectionNode } from 'graphql';
import { sizeOfValue } from '../graphql/ast.ts';
import { atMost } from './at-most.ts';
import { listSelections, type Selection } from './selections.ts';

const MAX_ALIAS_LENGTH = 100;
const MAX_DEPTH = 15;
const MAX_MUTATIONS = 100;
const MAX_COMPARISONS = 50_000;

export function checkShape(document: DocumentNode): void {
  const selections = listSelections(document);
  for (const check of [checkAliases, checkDepth, checkComparisons, checkMutations]) check(selections);
}

function checkAliases(selections: Selection[]): void {
  for (const { node } of selections)
    if (node.kind === Kind.FIELD && node.alias)
      atMost(node.alias.value.length, MAX_ALIAS_LENGTH, 'characters in an alias');
}

function checkDepth(selections: Selection[]): void {
  const depths = new Map<Selection | undefined, number>();
  for (const selection of selections) {
    const { node, parent } = selection;
    if (node.kind !== Kind.FIELD) continue;
    // Introspection unwraps a type with a long chain of `ofType`, which no other type has, and which never branches out.
    const depth = (depths.get(parent) ?? 0) + (node.name.value === 'ofType' ? 0 : 1);
    atMost(depth, MAX_DEPTH, 'levels of fields');
    depths.set(selection, depth);
  }
}

/** A place in the answer. `weight` is the work of comparing one more field with those that have asked for it so far. */
interface Place {
  weight: number;
  children: Map<string, Place>;
}

/** Validation compares every two fields that answer in the same place, arguments and all, once for each fragment around them. */
function checkComparisons(selections: Selection[]): void {
  const places = new Map<object, Place>();
  let comparisons = 0;
  for (const selection of selections) {
    const { node, root, parent, fragmentDepth } = selection;
    const size = sizeOfArguments(node);
    comparisons += size;
    if (node.kind === Kind.FIELD) {
      const place = placeIn(placeIn(places, parent ?? root).children, responseName(node));
      places.set(selection, place);
      comparisons += place.weight * (1 + fragmentDepth);
      place.weight += 1 + 10 * size;
    }
    atMost(comparisons, MAX_COMPARISONS, 'comparisons to make between fields that it repeats');
  }
}

function placeIn<Key>(places: Map<Key, Place>, key: Key): Place {
  const place = places.get(key) ?? { weight: 0, children: new Map() };
  places.set(key, place);
  return place;
}

function checkMutations(selections: Selection[]): void {
  const namesByOperation = new Map<object, Set<string>>();
  for (const { node, root, parent } of selections) {
    const isMutation = root.kind === Kind.OPERATION_DEFINITION && root.operation === OperationTypeNode.MUTATION;
    if (!isMutation || parent || node.kind !== Kind.FIELD || responseName(node) === '__typename') continue;
    const names = (namesByOperation.get(root) ?? new Set<string>()).add(responseName(node));
    namesByOperation.set(root, names);
    atMost(names.size, MAX_MUTATIONS, 'mutations');
  }
}

function responseName({ alias, name }: FieldNode): string {
  return (alias ?? name).value;
}

function sizeOfArguments(selection: SelectionNode): number {
  const holders = [...(selection.kind === Kind.FIELD ? [selection] : []), ...(selection.directives ?? [])];
  return holders.flatMap((holder) => holder.arguments ?? []).reduce((sum, { value }) => sum + sizeOfValue(value), 0);
}
