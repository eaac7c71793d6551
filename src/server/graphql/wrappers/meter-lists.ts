// A list that is usually short is costed at that length, so that common queries pass. What it holds beyond that is
// charged to the answer's budget as the query runs, at the rate at which the cost limit equals the whole budget.
import type { FieldNode, GraphQLResolveInfo } from 'graphql';
import { MAX_BYTES } from '../../../common/answer-budget.ts';
import { then } from '../../../common/maybe-promise.ts';
import { perView } from '../../../db/database.ts';
import { itemCostOf, MAX_COST } from '../../limits/cost.ts';
import type { CostTable } from '../../limits/cost-table.ts';
import type { RequestContext } from '../context.ts';
import type { Wrapper } from './wrapper.ts';

export function meterLists(table: CostTable): Wrapper<RequestContext> {
  /** For each request, since the cost depends on its variables. */
  const itemCosts = perView(() => new Map<readonly FieldNode[], number>());

  function bytesOfItem({ db }: RequestContext, info: GraphQLResolveInfo): number {
    const cost = itemCosts(db).get(info.fieldNodes) ?? itemCostOf(table, info);
    itemCosts(db).set(info.fieldNodes, cost);
    return Math.ceil((cost * MAX_BYTES) / MAX_COST);
  }

  return ({ key }, resolve) => {
    const usually = table.usualLengthOf(key);
    if (usually === undefined) return resolve;
    return (source, args, context, info) =>
      then(resolve(source, args, context, info), (list) => {
        if (!Array.isArray(list) || list.length <= usually) return list;
        return context.budget.read((list.length - usually) * bytesOfItem(context, info)) ? (list as unknown[]) : [];
      });
  };
}
