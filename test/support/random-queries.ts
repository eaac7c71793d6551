import { getNamedType, isLeafType, isNonNullType } from 'graphql';

/**
 * Makes valid documents at random, with aliases, repeats, fragments, and directives on the variables `yes` and `no`.
 * `argumentsOf` words a field's arguments, or gives undefined to leave the field out.
 */
export function randomQueries(random, argumentsOf = () => '') {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const directive = () =>
    random() < 0.8 ? '' : pick(['@skip(if: $no)', '@skip(if: $yes)', '@include(if: $yes)', '@include(if: false)']);
  const fragments = [];

  function field(type, depth) {
    const usable = Object.values(type.getFields()).filter(
      (each) => (depth > 0 || isLeafType(getNamedType(each.type))) && argumentsOf(each) !== undefined,
    );
    const chosen = pick(usable);
    if (!chosen || random() < 0.08) return `${pick(['', 'kind: '])}__typename`;
    const inner = getNamedType(chosen.type);
    const alias = pick(['', '', `${chosen.name}Too: `]);
    return `${alias}${chosen.name}${argumentsOf(chosen)} ${directive()} ${isLeafType(inner) ? '' : set(inner, depth - 1)}`;
  }

  function selection(type, depth) {
    if (random() < 0.85) return field(type, depth);
    const inner = `{ ${field(type, depth)} ${field(type, depth)} }`;
    if (random() < 0.5) return `... ${pick(['', `on ${type.name}`])} ${directive()} ${inner}`;
    return `...F${fragments.push(`fragment F${fragments.length + 1} on ${type.name} ${inner}`)} ${directive()}`;
  }

  function set(type, depth) {
    return `{ ${Array.from({ length: 1 + Math.floor(random() * 4) }, () => selection(type, depth)).join(' ')} }`;
  }

  return (kind, type, depth) => {
    fragments.length = 0;
    const root = set(type, depth).replace('{', '{ a: __typename @skip(if: $yes) b: __typename @skip(if: $no)');
    return `${kind}($yes: Boolean! = true, $no: Boolean! = false) ${root} ${fragments.join(' ')}`;
  };
}

export function requiredArguments({ args }) {
  return args.filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined);
}
