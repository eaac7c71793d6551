import { AnswerBudget } from '../../common/answer-budget.ts';
import type { Database } from '../../db/database.ts';
import type { Site } from '../../users/sign-in.ts';
import { type Audience, audienceOf, type Viewer } from '../../users/viewer.ts';

/** What is the same for every request to a node. */
export interface Services {
  db: Database;
  site: Site & { quota: number };
}

export interface Context extends Services {
  /** For `Query.viewer`, `Query.users` and mutations. Any field that a subscription can reach uses `audience`. */
  viewer: Viewer | null;
  audience: Audience;
  budget: AnswerBudget;
  /** Set once a mutation of this request has found the database away. */
  outage: boolean;
}

export function createContext({ db, site }: Services, viewer: Viewer | null, audience = audienceOf(viewer)): Context {
  return { db, site, viewer, audience, budget: new AnswerBudget(), outage: false };
}
