// A query with its fragments written out, as a flat list for the limits in `shape.ts` to read.
import {
  type DocumentNode,
  type ExecutableDefinitionNode,
  isExecutableDefinitionNode,
  Kind,
  type SelectionNode,
} from 'graphql';
import { fragmentsOf } from '../graphql/ast.ts';
import { atMost } from './at-most.ts';

const MAX_FRAGMENTS = 200;
const MAX_SELECTIONS = 3000;

export interface Selection {
  node: SelectionNode;
  /** The operation that it belongs to, or the fragment if no operation uses that. */
  root: ExecutableDefinitionNode;
  /** The field that it is asked of. */
  parent: Selection | undefined;
  /** How many fragments stand between it and that field. */
  fragmentDepth: number;
}

/** Parents come before their children. It comes before validation, so it passes over unknown and circular fragments. */
export function listSelections(document: DocumentNode): Selection[] {
  const fragments = fragmentsOf(document);
  atMost(fragments.size, MAX_FRAGMENTS, 'fragments');
  const selections: Selection[] = [];
  const reached = new Set<ExecutableDefinitionNode>();
  const open = new Set<ExecutableDefinitionNode>();

  function enter(definition: ExecutableDefinitionNode | undefined, place: Omit<Selection, 'node'>): void {
    if (!definition || open.has(definition)) return;
    reached.add(definition);
    open.add(definition);
    for (const node of definition.selectionSet.selections) add({ ...place, node });
    open.delete(definition);
  }

  function add(selection: Selection): void {
    atMost(selections.push(selection), MAX_SELECTIONS, 'fields and fragments, counting each use of a fragment');
    const { node, root, parent, fragmentDepth } = selection;
    const inside =
      node.kind === Kind.FIELD
        ? { root, parent: selection, fragmentDepth: 0 }
        : { root, parent, fragmentDepth: fragmentDepth + 1 };
    if (node.kind === Kind.FRAGMENT_SPREAD) enter(fragments.get(node.name.value), inside);
    else for (const child of node.selectionSet?.selections ?? []) add({ ...inside, node: child });
  }

  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  for (const kind of [Kind.OPERATION_DEFINITION, Kind.FRAGMENT_DEFINITION])
    for (const root of definitions)
      if (root.kind === kind && !reached.has(root)) enter(root, { root, parent: undefined, fragmentDepth: 0 });
  return selections;
}
