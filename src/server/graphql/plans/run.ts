// Runs a plan as `graphql` would run its operation, but writes the JSON as it goes. `plans.test.ts`, in `test/rules/` and
// in `test/api/`, holds the two to the same answers.
import {
  type FieldNode,
  getArgumentValues,
  type GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  locatedError,
  OperationTypeNode,
  responsePathAsArray,
  type ResponsePath,
} from 'graphql';
import { joinAll, jsonOfLeaf, type JsonText } from '../json-text.ts';
import { Output } from './output.ts';
import type { Plan, PlannedField, Selection, Shape } from './plan.ts';

export interface PlanResult {
  data: JsonText;
  errors: GraphQLError[];
}

/** What a field's resolver is given for every object of one run. So its `info` has no path. */
interface Call {
  args: Record<string, unknown>;
  info: GraphQLResolveInfo;
}

type Path = ResponsePath | undefined;
type Key = ResponsePath['key'];

/** The variables have been coerced. */
export function runPlan(plan: Plan, variables: Record<string, unknown>, context: unknown): Promise<PlanResult> {
  return new Run(plan, variables, context).result();
}

class Run {
  readonly #output = new Output();
  readonly #calls: (Call | undefined)[];
  /** By the place that each has made null. */
  readonly #errors = new Map<Path, GraphQLError>();

  constructor(
    private readonly plan: Plan,
    private readonly variables: Record<string, unknown>,
    private readonly context: unknown,
  ) {
    this.#calls = new Array<Call | undefined>(plan.fieldCount);
  }

  async result(): Promise<PlanResult> {
    const { root, operation } = this.plan;
    let data: JsonText = 'null';
    try {
      if (operation.operation === OperationTypeNode.MUTATION) data = await this.#oneByOne(root);
      else data = await this.#output.textOf(() => this.#writeObject(root, undefined, undefined));
    } catch (error) {
      this.#errors.set(undefined, error as GraphQLError);
    }
    return { data, errors: [...this.#errors.values()] };
  }

  /** Each mutation ends before the next begins. */
  async #oneByOne({ fields, end }: Selection): Promise<JsonText> {
    const pieces: JsonText[] = [];
    for (const field of fields)
      pieces.push(field.before, await this.#output.textOf(() => this.#writeField(field, undefined, undefined)));
    return joinAll([...pieces, end]);
  }

  #writeObject({ fields, end }: Selection, source: unknown, path: Path): void {
    for (const field of fields) {
      this.#output.write(field.before);
      this.#writeField(field, source, path);
    }
    this.#output.write(end);
  }

  #writeField(field: PlannedField, source: unknown, prev: Path): void {
    let value;
    try {
      const { args, info } = (this.#calls[field.number] ??= this.#callOf(field));
      value = (field.definition.resolve as GraphQLFieldResolver<unknown, unknown>)(source, args, this.context, info);
    } catch (error) {
      return this.#output.write(this.#nullOrThrow(error, field, field.shape, pathOf(prev, field.key)));
    }
    this.#writeValue(value, field, field.shape, prev, field.key);
  }

  #callOf({ definition, nodes, parentType }: PlannedField): Call {
    const { schema, fragments, operation } = this.plan;
    const info: Omit<GraphQLResolveInfo, 'path'> = {
      fieldName: definition.name,
      fieldNodes: nodes,
      returnType: definition.type,
      parentType,
      schema,
      fragments,
      rootValue: undefined,
      operation,
      variableValues: this.variables,
    };
    const args = definition.args.length > 0 ? getArgumentValues(definition, nodes[0] as FieldNode, this.variables) : {};
    return { args, info: info as GraphQLResolveInfo };
  }

  /**
   * A field's value or a list's item. An error at or below it makes it null if it may be, and else is thrown on. It makes
   * no closure, for which V8 would allocate at every call.
   */
  #writeValue(value: unknown, field: PlannedField, shape: Shape, prev: Path, key: Key): void {
    const output = this.#output;
    if (value instanceof Promise) return output.write(this.#whenSettled(value, field, shape, prev, key));
    const start = output.length;
    let path: ResponsePath | undefined;
    try {
      if (value == null) return output.write(shape.isNullable ? 'null' : refuseNull(field));
      if (shape.leaf) return output.write(jsonOfLeaf(shape.leaf.serialize(value)));
      path = pathOf(prev, key);
      if (shape.selection) this.#writeObject(shape.selection, value, path);
      else this.#writeList(value as Iterable<unknown>, field, shape.item as Shape, path);
    } catch (error) {
      path ??= pathOf(prev, key);
      const failure = output.abandon(start, error);
      return output.write(
        failure ? this.#orNull(failure, field, shape, path) : this.#nullOrThrow(error, field, shape, path),
      );
    }
    if (output.waitsSince(start))
      output.write(this.#orNull(output.take(start) as Promise<JsonText>, field, shape, path));
  }

  #writeList(items: Iterable<unknown>, field: PlannedField, shape: Shape, path: Path): void {
    let index = 0;
    for (const item of items) {
      this.#output.write(index === 0 ? '[' : ',');
      this.#writeValue(item, field, shape, path, index++);
    }
    this.#output.write(index === 0 ? '[]' : ']');
  }

  #whenSettled(value: Promise<unknown>, field: PlannedField, shape: Shape, prev: Path, key: Key): Promise<JsonText> {
    return value.then(
      (settled) => this.#output.textOf(() => this.#writeValue(settled, field, shape, prev, key)),
      (error: unknown) => this.#nullOrThrow(error, field, shape, pathOf(prev, key)),
    );
  }

  #orNull(text: Promise<JsonText>, field: PlannedField, shape: Shape, path: ResponsePath): Promise<JsonText> {
    return text.catch((error: unknown) => this.#nullOrThrow(error, field, shape, path));
  }

  /** An error inside what is null already is left out. */
  #nullOrThrow(thrown: unknown, field: PlannedField, shape: Shape, path: ResponsePath): string {
    const error = locatedError(thrown, field.nodes, responsePathAsArray(path));
    if (!shape.isNullable) throw error;
    for (let outer = path.prev; outer; outer = outer.prev) if (this.#errors.has(outer)) return 'null';
    this.#errors.set(path, error);
    return 'null';
  }
}

function pathOf(prev: Path, key: Key): ResponsePath {
  return { prev, key, typename: undefined };
}

function refuseNull({ parentType, definition }: PlannedField): never {
  throw new Error(`Cannot return null for non-nullable field ${parentType.name}.${definition.name}.`);
}
