import { isOutage, unavailable } from '../../../db/errors.ts';
import type { RequestContext } from '../context.ts';
import type { Resolver, Wrapper } from './wrapper.ts';

/** Each mutation waits for a slot, and is given a context that may write. */
export function scheduleMutations(heavyMutations: string[]): Wrapper<RequestContext> {
  return ({ parent, name }, resolve) => {
    if (parent.name !== 'Mutation') return resolve;
    const isHeavy = heavyMutations.includes(name);

    return async (source, args, context, info) => {
      // Mutations run one after another, and a hundred that each waited out an outage would look like a hang.
      if (context.outage) throw unavailable();
      const { task } = context;
      const write = (): Promise<unknown> =>
        task.write(async () => (resolve as Resolver)(source, args, await context.forMutation(), info));
      try {
        // A heavy one waits for that slot first, so that meanwhile it holds none that other mutations need.
        return await (isHeavy ? task.heavyWork(write) : write());
      } catch (error) {
        context.outage = isOutage(error);
        throw error;
      } finally {
        context.forgetReads();
      }
    };
  };
}
