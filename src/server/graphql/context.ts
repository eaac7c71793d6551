import type { AnswerBudget } from '../../common/answer-budget.ts';
import type { Sources } from '../../db/cache/sources.ts';
import type { Database } from '../../db/database.ts';
import { requestDatabase } from '../../db/reading/request-database.ts';
import { type Audience, authenticate, type Viewer } from '../../features/users/viewer.ts';
import type { Caller } from '../admit.ts';
import type { Task } from '../scheduler/scheduler.ts';
import type { SiteSettings } from '../site.ts';
import { RecordingAudience } from './audience.ts';

/** A request's later mutations may wait for a long time, and its token may end meanwhile. */
const VIEWER_MAX_AGE_MS = 500;

/** What a resolver is given. */
export interface Context {
  db: Database;
  site: SiteSettings;
  /** An answer that took it, even by destructuring, is shared with nobody. Prefer `audience` where that will do. */
  readonly viewer: Viewer | null;
  audience: Audience;
  budget: AnswerBudget;
  /** For mutations alone: the caller's IPv4 address, or IPv6 network. */
  clientAddress: string;
}

/** What is the same for every request to a node. */
export interface Services {
  db: Database;
  site: SiteSettings;
  /** Comes before each mutation, and throws if the node must no longer write. */
  allowWrite: () => Promise<void> | undefined;
}

/** The context with what the server itself needs. Apollo Server makes a shallow copy of it, so it has no `#` fields. */
export class RequestContext implements Context {
  db: Database;
  readonly site: SiteSettings;
  readonly budget: AnswerBudget;
  readonly clientAddress: string;
  audience = new RecordingAudience(null);
  /** What a subscription's field is resolved from. */
  event: object | undefined;
  /** Set once a mutation of this request has found the database away. */
  outage = false;
  private authenticatedAt = -Infinity;

  /** The caller counts as a guest until `authenticate` is called. */
  constructor(
    private readonly services: Services,
    readonly task: Task,
    private readonly caller: Pick<Caller, 'tokenHash' | 'clientAddress'>,
  ) {
    this.db = requestDatabase(services.db, task);
    this.site = services.site;
    this.budget = task.budget;
    this.clientAddress = caller.clientAddress;
  }

  get viewer(): Viewer | null {
    return this.audience.useViewer();
  }

  /** Checks the token now, however long ago the request was let in. */
  async authenticate(db = this.db): Promise<Viewer | null> {
    const startedAt = performance.now();
    const viewer = await authenticate(db, this.caller.tokenHash);
    this.audience = new RecordingAudience(viewer);
    this.authenticatedAt = startedAt;
    return viewer;
  }

  /** From here on, every read is noted in `sources`. */
  recordReads(sources: Sources): void {
    this.db = requestDatabase(this.services.db, this.task, sources);
  }

  /** The context for one mutation, which may write. */
  async forMutation(): Promise<Context> {
    const { db, site, allowWrite } = this.services;
    if (performance.now() - this.authenticatedAt > VIEWER_MAX_AGE_MS) await this.authenticate(db);
    await allowWrite();
    const { viewer, audience, budget, clientAddress } = this;
    return { db, site, viewer, audience, budget, clientAddress };
  }

  /** After a mutation. Until then, what is left of an earlier payload that has failed may still be reading. */
  forgetReads(): void {
    this.db = requestDatabase(this.services.db, this.task);
  }
}
