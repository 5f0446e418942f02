import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { hashToken } from '../auth/tokens';
import type { Config } from '../config';
import type { Db } from '../db/tables';
import { ApiError } from '../errors';
import { bearerToken } from './bearer-token';

function serveMetrics(http: FastifyInstance, db: Db, token: string): void {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: 'precinct_http_request_duration_seconds',
    help: 'How long requests took, by route and status',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.15, 0.3, 1, 5, 30],
    registers,
  });
  const jobs = new Gauge({
    name: 'precinct_jobs',
    help: 'Background jobs that wait, run or have failed lately, over all replicas',
    labelNames: ['name', 'state'],
    registers,
  });

  http.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    // By the route's pattern, so that made-up addresses cannot add series.
    requests.observe(
      {
        method: routeOptions.url ? method : 'other',
        route: routeOptions.url ?? 'unknown',
        status: reply.statusCode,
      },
      reply.elapsedTime / 1000,
    );
    done();
  });
  http.get('/metrics', async (request, reply) => {
    if (hashToken(bearerToken(request) ?? '') !== hashToken(token))
      throw new ApiError(401, 'Send METRICS_TOKEN as the bearer token');
    const { rows } = await sql<{ name: string; state: string; count: number }>`
      select name, state::text, count(*) from pgboss.job where state <> 'completed' group by 1, 2
    `.execute(db);
    jobs.reset();
    for (const { count, ...labels } of rows) jobs.set(labels, count);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}

/** For whatever watches the server. Once it is closing, Fastify answers these with 503 too. */
export function serveHealth(http: FastifyInstance, db: Db, { metricsToken }: Config): void {
  http.get('/healthz', { logLevel: 'warn' }, () => ({ data: { status: 'alive' } }));
  http.get('/readyz', { logLevel: 'warn' }, async (_request, reply) => {
    try {
      await sql`select 1`.execute(db);
      return { data: { status: 'ready' } };
    } catch {
      return reply.status(503).send({ error: { message: 'The database cannot be reached' } });
    }
  });
  if (metricsToken) serveMetrics(http, db, metricsToken);
}
