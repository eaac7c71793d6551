import { getVariableValues, GraphQLError, type GraphQLSchema, type OperationDefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { Repeats } from '../../repeats.ts';
import type { Prepared } from '../documents.ts';
import { MAX_VARIABLE_ERRORS } from '../operation.ts';
import { makePlan, type Plan } from './plan.ts';
import { type PlanResult, runPlan } from './run.ts';

/** The plans of operations that have come more than once. `graphql` runs the others, so a one-off query costs no plan. */
export class Plans {
  readonly #repeats = new Repeats(4096);
  /** It also remembers which operations can have none. */
  readonly #plans = new LRUCache<string, { plan: Plan | undefined }>({ maxSize: 8 * 2 ** 20 });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Undefined if it is left to `graphql`, which also words what is wrong with the variables. */
  run(
    prepared: Prepared,
    operation: OperationDefinitionNode,
    given: Record<string, unknown>,
    context: unknown,
  ): Promise<PlanResult> | undefined {
    const definitions = operation.variableDefinitions ?? [];
    const { coerced } = getVariableValues(this.schema, definitions, given, { maxErrors: MAX_VARIABLE_ERRORS });
    if (!coerced) return undefined;
    let key = `${prepared.key} ${prepared.document.definitions.indexOf(operation)} `;
    for (const { variable } of definitions) {
      const value = coerced[variable.name.value];
      key += typeof value === 'boolean' ? Number(value) : '-';
    }

    let known = this.#plans.get(key);
    if (!known && this.#repeats.isRepeat(key)) {
      known = { plan: this.#planOf(prepared, operation, coerced) };
      // A plan keeps its document in memory.
      this.#plans.set(key, known, { size: prepared.bytes + (known.plan?.bytes ?? 0) });
    }
    return known?.plan && runPlan(known.plan, coerced, context);
  }

  #planOf(
    { document }: Prepared,
    operation: OperationDefinitionNode,
    variables: Record<string, unknown>,
  ): Plan | undefined {
    try {
      return makePlan(this.schema, document, operation, variables);
    } catch (error) {
      if (error instanceof GraphQLError) return undefined;
      throw error;
    }
  }
}
