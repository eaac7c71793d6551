// Limits on a query's text, which bound the time and memory that parsing and validating it take.
import {
  type DocumentNode,
  type ExecutableDefinitionNode,
  type FragmentDefinitionNode,
  isExecutableDefinitionNode,
  Kind,
  Lexer,
  OperationTypeNode,
  type SelectionNode,
  type SelectionSetNode,
  Source,
  TokenKind,
  type ValueNode,
} from 'graphql';
import { figure, limitExceeded } from '../../common/refusal.ts';

const MAX_LINES = 20_000;
const MAX_TOKENS = 30_000;
const MAX_NESTING = 100;
const MAX_FRAGMENTS = 200;
const MAX_SELECTIONS = 3000;
const MAX_ALIAS_LENGTH = 100;
const MAX_DEPTH = 15;
const MAX_MUTATIONS = 100;
/** Validation compares every two fields that answer under the same name, arguments and all. */
const MAX_COMPARISONS = 50_000;

function atMost(count: number, limit: number, what: string): void {
  if (count > limit) throw limitExceeded(limit, `The query has more than ${figure(limit)} ${what}.`);
}

/** Comes before parsing. Throws a `GraphQLError` for a character that GraphQL does not know. */
export function measureText(query: string): { lines: number; tokens: number } {
  let lines = 1;
  for (const breaks = /\r\n?|\n/g; breaks.test(query);) atMost(++lines, MAX_LINES, 'lines');

  const lexer = new Lexer(new Source(query));
  let [tokens, nesting] = [0, 0];
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    atMost(++tokens, MAX_TOKENS, 'tokens. Send long values as variables');
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L)
      atMost(++nesting, MAX_NESTING, 'levels of brackets');
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) nesting--;
  }
  return { lines, tokens };
}

export function fragmentsOf(document: DocumentNode): Map<string, FragmentDefinitionNode> {
  return new Map(
    document.definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, fragment]),
  );
}

/** A place in the answer, and how many fields have asked for it. */
interface Slot {
  fields: number;
  children: Map<string, Slot>;
}

/** Comes before validation, so it bears with unknown and circular fragments. It follows every other one. */
export function checkShape(document: DocumentNode): void {
  const fragments = fragmentsOf(document);
  atMost(fragments.size, MAX_FRAGMENTS, 'fragments');
  const [reached, open] = [new Set<ExecutableDefinitionNode>(), new Set<ExecutableDefinitionNode>()];
  let [selections, comparisons] = [0, 0];

  function enter(definition: ExecutableDefinitionNode | undefined, slot: Slot, depth: number, wrappers: number): void {
    if (!definition || open.has(definition)) return;
    reached.add(definition);
    open.add(definition);
    walk(definition.selectionSet, slot, depth, wrappers);
    open.delete(definition);
  }

  /** Each fragment around a field has validation compare that field once more. */
  function walk(set: SelectionSetNode, parent: Slot, depth: number, wrappers: number): void {
    for (const selection of set.selections) {
      atMost(++selections, MAX_SELECTIONS, 'fields and fragments, counting each use of a fragment');
      const size = sizeOfArguments(selection);
      comparisons += size;
      if (selection.kind === Kind.FRAGMENT_SPREAD)
        enter(fragments.get(selection.name.value), parent, depth, wrappers + 1);
      else if (selection.kind === Kind.INLINE_FRAGMENT) walk(selection.selectionSet, parent, depth, wrappers + 1);
      else {
        const key = (selection.alias ?? selection.name).value;
        if (selection.alias) atMost(key.length, MAX_ALIAS_LENGTH, 'characters in an alias');
        const slot = parent.children.get(key) ?? { fields: 0, children: new Map() };
        parent.children.set(key, slot);
        comparisons += slot.fields * (1 + wrappers);
        slot.fields += 1 + 10 * size;
        // Introspection unwraps a type with a long chain of `ofType`, which no other type has, and which never branches out.
        const level = selection.name.value === 'ofType' ? depth : depth + 1;
        atMost(level, MAX_DEPTH, 'levels of fields');
        if (selection.selectionSet) walk(selection.selectionSet, slot, level, 0);
      }
      atMost(comparisons, MAX_COMPARISONS, 'comparisons to make between fields that it repeats');
    }
  }

  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  for (const definition of definitions.toSorted(
    (a, b) => Number(a.kind === Kind.FRAGMENT_DEFINITION) - Number(b.kind === Kind.FRAGMENT_DEFINITION),
  )) {
    const root: Slot = { fields: 0, children: new Map() };
    if (!reached.has(definition)) enter(definition, root, 0, 0);
    if (definition.kind === Kind.OPERATION_DEFINITION && definition.operation === OperationTypeNode.MUTATION) {
      root.children.delete('__typename');
      atMost(root.children.size, MAX_MUTATIONS, 'mutations');
    }
  }
}

function sizeOfArguments(selection: SelectionNode): number {
  const holders = [...(selection.kind === Kind.FIELD ? [selection] : []), ...(selection.directives ?? [])];
  return holders.flatMap((holder) => holder.arguments ?? []).reduce((sum, { value }) => sum + sizeOfValue(value), 0);
}

export function sizeOfValue(value: ValueNode): number {
  if (value.kind === Kind.LIST) return value.values.reduce((sum, item) => sum + sizeOfValue(item), 1);
  if (value.kind === Kind.OBJECT)
    return value.fields.reduce((sum, field) => sum + sizeOfValue(field.value) + (field.name.value.length >> 8), 1);
  return 1 + ('value' in value && typeof value.value === 'string' ? value.value.length >> 8 : 0);
}
