import { type DocumentNode, type FragmentDefinitionNode, Kind, type ValueNode } from 'graphql';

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
