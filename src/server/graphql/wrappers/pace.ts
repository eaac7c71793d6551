// GraphQL goes into an object as soon as it has it. So each object is held back until its task has time and memory for it.
import { type FieldNode, type GraphQLResolveInfo, isCompositeType, Kind, type SelectionSetNode } from 'graphql';
import type { Task } from '../../scheduler/scheduler.ts';
import type { RequestContext } from '../context.ts';
import type { Wrapper } from './wrapper.ts';

/** Estimates of the memory for a value in the answer, for an object, for a page with its read, and for any as a promise. */
const BYTES = { scalar: 120, object: 400, page: 4000, promise: 1000 };
const PAGE_FIELDS = new Set(['nodes', 'edges', 'pageInfo', 'totalCount']);
/** As much of a list as is worked out in one step. */
const STEP_BYTES = 32 * 1024;
const NEVER = (): Promise<never> => new Promise(() => undefined);

export const paceObjects: Wrapper<RequestContext> = ({ type }, resolve) => {
  if (!isCompositeType(type)) return resolve;
  return (source, args, context, info) => {
    const value = resolve(source, args, context, info);
    const { task } = context;
    if (task.client.isGameserver) return value;
    return value instanceof Promise ? paceWhenSettled(value, task, info) : pace(value, task, info);
  };
};

function paceWhenSettled(value: Promise<unknown>, task: Task, info: GraphQLResolveInfo): Promise<unknown> {
  task.charge(BYTES.promise);
  return value.then(
    // One read may settle thousands of fields. They go on one by one, so that each sees what the others have taken.
    (settled) => (settled == null ? settled : task.later().then(() => pace(settled, task, info))),
    (error: unknown) => {
      if (task.hasEnded) return NEVER();
      throw error;
    },
  );
}

function pace(value: unknown, task: Task, info: GraphQLResolveInfo): unknown {
  if (value == null || (Array.isArray(value) && value.length === 0)) return value;
  const itemBytes = bytesOfSelection(info);
  const bytes = itemBytes * (Array.isArray(value) ? value.length : 1);
  const wait = task.proceed(bytes);
  if (!Array.isArray(value) || bytes <= STEP_BYTES) return wait ? wait.then(() => value) : value;
  return wait ? wait.then(() => inSteps(value, itemBytes, task)) : inSteps(value, itemBytes, task);
}

/** The list, with each item after the first few as a promise that a later time slice settles. */
function inSteps(items: unknown[], itemBytes: number, task: Task): unknown[] {
  const size = Math.max(1, Math.floor(STEP_BYTES / itemBytes));
  let step: Promise<void> | undefined;
  return items.map((item, index) => {
    if (index > 0 && index % size === 0) step = task.later();
    return step ? step.then(() => item) : item;
  });
}

const known = new WeakMap<FieldNode, number>();

/** For one object of this field, without what is below its own fields. */
function bytesOfSelection({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  let sum = 0;
  for (const node of fieldNodes) {
    let bytes = known.get(node);
    if (bytes === undefined) known.set(node, (bytes = bytesOfSet(node.selectionSet, fragments)));
    sum += bytes;
  }
  return sum;
}

function bytesOfSet(set: SelectionSetNode | undefined, fragments: GraphQLResolveInfo['fragments']): number {
  let bytes = 0;
  for (const node of set?.selections ?? []) {
    if (node.kind === Kind.FIELD) bytes += bytesOfField(node);
    else
      bytes += bytesOfSet(
        (node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node)?.selectionSet,
        fragments,
      );
  }
  return bytes;
}

function bytesOfField({ selectionSet }: FieldNode): number {
  if (!selectionSet) return BYTES.scalar;
  const isPage = selectionSet.selections.some((node) => node.kind === Kind.FIELD && PAGE_FIELDS.has(node.name.value));
  return isPage ? BYTES.page : BYTES.object;
}
