// Who sees which card: on the live table, in snapshots and events, and in subscriptions.
import type { MaybePromise } from '../../common/maybe-promise.ts';
import { findInstance } from '../../rules/instance.ts';
import type { Instance, Modifier, Table } from '../../rules/table.ts';
import { visibleTo } from '../../rules/visibility.ts';
import type { Revision } from '../cards/revision.ts';
import type { Audience } from '../users/viewer.ts';
import { type MatchSummary, tableOf } from './match.ts';

/** A match as it stands now, which decides what its earlier tables show too. */
export type MatchStanding = Pick<MatchSummary, '_id' | 'user' | 'status' | 'patch'>;

export interface TableView {
  match: MatchStanding;
  table: Table;
  /** Left out for the live table. */
  version?: number;
}

/** An instance with what its fields need to know of its table. */
export interface SeenInstance extends Instance {
  view: TableView;
  /** Its effective card's, once a field has asked for that. */
  revision: MaybePromise<Revision> | undefined;
}

export function liveView(match: MatchSummary): TableView {
  return { match, table: tableOf(match) };
}

export function seesSecretState(audience: Audience): boolean {
  return audience.roles.includes('GAMESERVER');
}

/** Every card and action. */
export function seesEverything(audience: Audience, match: MatchStanding): boolean {
  return match.status !== 'OPEN' || audience.roles.includes('GAMESERVER');
}

export function maySee(audience: Audience, match: MatchStanding, instance: Instance): boolean {
  const shownTo = visibleTo(instance);
  if (shownTo === 'EVERYONE' || seesEverything(audience, match)) return true;
  return shownTo === 'PLAYER' && audience.is(match.user);
}

export function seen(view: TableView, instance: Instance): SeenInstance {
  return { view, revision: undefined, ...instance };
}

/** A hidden instance is as good as missing. */
export function findVisible(audience: Audience, view: TableView, instanceId: number): SeenInstance | undefined {
  const instance = findInstance(view.table, instanceId);
  return instance && maySee(audience, view.match, instance) ? seen(view, instance) : undefined;
}

/** A source that has left the table may have been hidden until then, and its id would tell which card it was. */
export function seesSource(audience: Audience, view: TableView, { sourceInstanceId }: Modifier): boolean {
  if (sourceInstanceId === null || seesEverything(audience, view.match)) return true;
  return findVisible(audience, view, sourceInstanceId) !== undefined;
}
