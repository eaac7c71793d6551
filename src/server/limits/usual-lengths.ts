// A list that is usually short is costed at that length, so that common queries pass. What it holds beyond that is
// charged to the answer's budget as the query runs, at the rate at which the cost limit equals the whole budget.
import type { FieldNode, GraphQLField, GraphQLObjectType, GraphQLResolveInfo } from 'graphql';
import { MAX_BYTES } from '../../common/answer-budget.ts';
import { then } from '../../common/maybe-promise.ts';
import type { Context } from '../graphql/context.ts';
import { itemCostOf, MAX_COST } from './cost.ts';
import type { CostTable } from './cost-table.ts';

export function meterUsualLengths(table: CostTable): CostTable {
  /** By one execution's own list of nodes, since the cost depends on its variables. */
  const itemCosts = new WeakMap<readonly FieldNode[], number>();

  function bytesOfItem(info: GraphQLResolveInfo): number {
    const cost = itemCosts.get(info.fieldNodes) ?? itemCostOf(table, info);
    itemCosts.set(info.fieldNodes, cost);
    return Math.ceil((cost * MAX_BYTES) / MAX_COST);
  }

  for (const [key, usually] of table.usualLengths()) {
    const [type = '', name = ''] = key.split('.');
    const fields = (table.schema.getType(type) as GraphQLObjectType).getFields();
    const field = fields[name] as GraphQLField<Record<string, unknown>, Context>;
    const { resolve } = field;
    field.resolve = (source, args, context, info) =>
      then(resolve ? resolve(source, args, context, info) : source[name], (list) => {
        if (!Array.isArray(list) || list.length <= usually) return list;
        return context.budget.read((list.length - usually) * bytesOfItem(info)) ? (list as unknown[]) : [];
      });
  }
  return table;
}
