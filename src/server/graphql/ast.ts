import {
  type DocumentNode,
  type FragmentDefinitionNode,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';

export function fragmentsOf(document: DocumentNode): Map<string, FragmentDefinitionNode> {
  return new Map(
    document.definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, fragment]),
  );
}

/** How many values a literal holds. Each 256 characters of a string count as one more. */
export function sizeOfValue(value: ValueNode): number {
  if (value.kind === Kind.LIST) return value.values.reduce((sum, item) => sum + sizeOfValue(item), 1);
  if (value.kind === Kind.OBJECT)
    return value.fields.reduce((sum, field) => sum + sizeOfValue(field.value) + (field.name.value.length >> 8), 1);
  return 1 + ('value' in value && typeof value.value === 'string' ? value.value.length >> 8 : 0);
}

const knownRootFields = new WeakMap<OperationDefinitionNode, string[]>();

/** The names of the fields that a valid operation has at its top, each once, whatever their aliases and directives. */
export function rootFieldsOf(document: DocumentNode, operation: OperationDefinitionNode): string[] {
  let known = knownRootFields.get(operation);
  if (known) return known;
  const [fragments, names] = [fragmentsOf(document), new Set<string>()];
  // A set's loop also visits what is added to it on the way, and a fragment only once.
  const parents = new Set<{ selectionSet: SelectionSetNode } | undefined>([operation]);
  for (const parent of parents) {
    for (const node of parent?.selectionSet.selections ?? []) {
      if (node.kind === Kind.FIELD) names.add(node.name.value);
      else parents.add(node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node);
    }
  }
  knownRootFields.set(operation, (known = [...names]));
  return known;
}
