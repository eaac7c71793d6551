import {
  type FieldNode,
  type FragmentDefinitionNode,
  getDirectiveValues,
  GraphQLIncludeDirective,
  type GraphQLObjectType,
  type GraphQLSchema,
  GraphQLSkipDirective,
  isAbstractType,
  Kind,
  type NamedTypeNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';

export interface Scope {
  schema: GraphQLSchema;
  fragments: Record<string, FragmentDefinitionNode>;
  variables: Record<string, unknown>;
}

/** The specification's CollectFields, which `graphql` does not export: what these nodes ask of an object, by response key. */
export function collectFields(
  { schema, fragments, variables }: Scope,
  type: GraphQLObjectType,
  parents: readonly { selectionSet?: SelectionSetNode | undefined }[],
): Map<string, FieldNode[]> {
  const [fields, spread] = [new Map<string, FieldNode[]>(), new Set<string>()];

  function isIncluded(node: SelectionNode): boolean {
    if (getDirectiveValues(GraphQLSkipDirective, node, variables)?.if === true) return false;
    return getDirectiveValues(GraphQLIncludeDirective, node, variables)?.if !== false;
  }

  function applies(condition: NamedTypeNode | undefined): boolean {
    const named = condition ? schema.getType(condition.name.value) : type;
    return named === type || (isAbstractType(named) && schema.isSubType(named, type));
  }

  function collect(set: SelectionSetNode | undefined): void {
    for (const node of set?.selections.filter(isIncluded) ?? []) {
      if (node.kind === Kind.FIELD) {
        const key = (node.alias ?? node.name).value;
        if (!fields.get(key)?.push(node)) fields.set(key, [node]);
      } else if (node.kind === Kind.INLINE_FRAGMENT) {
        if (applies(node.typeCondition)) collect(node.selectionSet);
      } else if (!spread.has(node.name.value)) {
        spread.add(node.name.value);
        const fragment = fragments[node.name.value];
        if (applies(fragment?.typeCondition)) collect(fragment?.selectionSet);
      }
    }
  }

  for (const { selectionSet } of parents) collect(selectionSet);
  return fields;
}
