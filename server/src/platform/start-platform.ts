import type { FastifyInstance, FastifyRequest } from 'fastify';
import { callCounter } from './auth/call-rate';
import type { Config } from './config';
import type { Clock, Services, SystemContext } from './context';
import type { Engine } from './db/engine';
import { migrate, type Migrations, requireKnown } from './db/migrate';
import { openEngine } from './db/open-engine';
import { readSchema } from './db/read-schema';
import { openFileStore } from './files/open-file-store';
import { closeHttp } from './http/close-http';
import { createHttp } from './http/create-http';
import { describeError, type Failure } from './http/describe-error';
import { registerRoute } from './http/register-route';
import { serveHealth } from './http/serve-health';
import { openJobQueue } from './jobs/job-queue';
import type { Module } from './module';
import { serveRemotes } from './releases/serve-remotes';
import { loadSecrets } from './settings/secrets';

const UPKEEP_DELAY_MS = 250;

export interface PlatformOptions {
  config: Config;
  clock: Clock;
  migrations: Migrations;
  modules: readonly Module[];
  /** Off for a command that must leave an older store as it is. */
  migrates?: boolean;
}

export interface Platform {
  /** Has the API's routes, and is not listening yet. */
  http: FastifyInstance;
  engine: Engine;
  newContext: () => SystemContext;
  startWorkers: () => Promise<void>;
  close: () => Promise<void>;
}

function serveApi(
  http: FastifyInstance,
  engine: Engine,
  modules: readonly Module[],
  newContext: () => SystemContext,
): void {
  const { constraints } = newContext().services;
  const toFailure = (error: unknown, request: FastifyRequest): Failure => {
    const failure = describeError(error, constraints);
    if (failure.status >= 500) request.log.error({ err: error, req: request });
    return failure;
  };
  http.setErrorHandler((error, request, reply) => {
    const failure = toFailure(error, request);
    return reply.status(failure.status).send({ error: failure.error });
  });
  http.setNotFoundHandler((_request, reply) =>
    reply.status(404).send({ error: { message: 'Nothing is at this address' } }),
  );

  let upkeep: NodeJS.Timeout | undefined;
  const afterBulkWrite = (): void => {
    clearTimeout(upkeep);
    upkeep = setTimeout(
      () => void engine.upkeep().catch((err: Error) => http.log.error({ err })),
      UPKEEP_DELAY_MS,
    );
  };
  http.addHook('onClose', () => Promise.resolve(clearTimeout(upkeep)));

  const routes = modules.flatMap((module) => module.routes);
  const host = { newContext, toFailure, afterBulkWrite, countCall: callCounter() };
  for (const route of routes) registerRoute(http, route, host);
}

/** Opens and migrates the store, and wires the modules to HTTP, events and the job queue. */
export async function startPlatform({
  config,
  clock,
  migrations,
  modules,
  migrates = true,
}: PlatformOptions): Promise<Platform> {
  const http = await createHttp(config);
  const onError = (err: Error): void => http.log.error({ err });
  const engine = await openEngine(config, onError);
  try {
    await engine.inTurn(() => (migrates ? migrate : requireKnown)(engine.db, migrations));
    const services: Services = {
      config,
      clock,
      log: http.log,
      files: await openFileStore(config),
      secrets: await engine.inTurn(() => loadSecrets(config, engine.db)),
      jobs: await openJobQueue(
        engine,
        modules.flatMap((module) => module.jobs ?? []),
        onError,
      ),
      endpoints: modules.flatMap(({ routes }) => routes.map(({ endpoint }) => endpoint)),
      subscriptions: modules.flatMap((module) => module.subscriptions ?? []),
      attachmentOwners: modules.flatMap((module) => module.attachmentOwners ?? []),
      logs: modules.flatMap((module) => module.logs ?? []),
      searches: modules.flatMap((module) => module.searches ?? []),
      schema: await readSchema(engine.db),
      constraints: Object.fromEntries(modules.flatMap((module) => Object.entries(module.constraints ?? {}))),
    };
    const newContext = (): SystemContext => ({ db: engine.db, now: clock(), services });
    serveHealth(http, engine.db, config);
    serveApi(http, engine, modules, newContext);
    serveRemotes(http, newContext);
    return {
      http,
      engine,
      newContext,
      startWorkers: () => services.jobs.startWorkers(newContext),
      async close() {
        await closeHttp(http);
        await services.jobs.stop();
        await engine.close();
      },
    };
  } catch (error) {
    await engine.close();
    throw error;
  }
}
