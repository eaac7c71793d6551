import type { GraphQLSchema } from 'graphql';
import { documentBytes } from '../db/cache/bounded.ts';
import { mergedTable } from '../features/list.ts';
import { Admission } from './admit.ts';
import type { Services } from './graphql/context.ts';
import { Documents } from './graphql/documents.ts';
import { Executor } from './graphql/executor.ts';
import { schemaFor } from './graphql/schema.ts';
import { AnswerCache } from './http/answer-cache.ts';
import type { CostTable } from './limits/cost-table.ts';
import type { Scheduler } from './scheduler/scheduler.ts';
import type { Settings } from './settings/settings.ts';
import { Telemetry } from './telemetry.ts';

/** What HTTP and WebSocket share, so that the limits are the same on both. */
export interface Api extends Services {
  settings: Settings;
  schema: GraphQLSchema;
  costs: CostTable;
  documents: Documents;
  executor: Executor;
  answers: AnswerCache;
  admission: Admission;
  scheduler: Scheduler;
  telemetry: Telemetry;
}

export async function startApi(services: Services, settings: Settings, scheduler: Scheduler): Promise<Api> {
  const { db } = services;
  const { schema, costs } = schemaFor(settings.addressPrefix, services.site.game);
  const documents = new Documents(schema);
  const executor = new Executor(schema, documents, costs, db.log);
  await executor.start();
  const answers = new AnswerCache(db, () => documentBytes(db));
  const admission = new Admission(db, scheduler, settings.rateLimit);

  const telemetry = new Telemetry(db.log, schema);
  scheduler.reportTo(telemetry);
  telemetry.gauge('drawlist_answer_cache_bytes', 'The size of the cached answers.', () => answers.bytes);
  telemetry.gauge('drawlist_change_stream_current', '1 while the change stream keeps up and caches are on.', () =>
    Number(db.changes.current),
  );
  for (const [name, { help, read }] of Object.entries(mergedTable('gauges')))
    telemetry.gauge(name, help, () => read(db));
  return { ...services, settings, schema, costs, documents, executor, answers, admission, scheduler, telemetry };
}
