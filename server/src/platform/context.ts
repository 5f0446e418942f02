import type { Endpoint, Progress } from '@precinct/shared-api';
import type { FastifyBaseLogger } from 'fastify';
import type { Actor } from './access/actor';
import type { Config } from './config';
import type { Schema } from './db/read-schema';
import type { Db } from './db/tables';
import type { Subscription } from './events';
import type { AttachmentOwner } from './files/attachment-owner';
import type { FileStore } from './files/file-store';
import type { JobQueue } from './jobs/job-queue';
import type { ConstraintMessage } from './module';
import type { LogTable } from './purging/log-table';
import type { Search } from './search/define-search';
import type { Secrets } from './settings/secrets';

export type Clock = () => Date;

export interface Services {
  config: Config;
  clock: Clock;
  log: FastifyBaseLogger;
  files: FileStore;
  secrets: Secrets;
  jobs: JobQueue;
  endpoints: readonly Endpoint[];
  subscriptions: readonly Subscription[];
  attachmentOwners: readonly AttachmentOwner[];
  logs: readonly LogTable[];
  searches: readonly Search[];
  schema: Schema;
  constraints: Record<string, ConstraintMessage>;
}

/** All that an operation may touch. Inside a transaction, `db` is the only handle there is. */
export interface SystemContext {
  db: Db;
  now: Date;
  services: Services;
  /** Tells a caller who is listening how far long work has come. */
  progress?: (progress: Progress) => Promise<void>;
}

export interface Context extends SystemContext {
  actor: Actor;
}

/** Who acts, or null when it is the product itself or a visitor. */
export function actorIdOf(ctx: SystemContext | Context): number | null {
  return 'actor' in ctx ? ctx.actor.id : null;
}

/** For what the product does by itself in the course of someone's action. */
export function withoutActor({ db, now, services }: SystemContext): SystemContext {
  return { db, now, services };
}

export function inTransaction<C extends SystemContext, Result>(
  ctx: C,
  work: (ctx: C) => Promise<Result>,
): Promise<Result> {
  return ctx.db.isTransaction ? work(ctx) : ctx.db.transaction().execute((db) => work({ ...ctx, db }));
}
