import contentDisposition from 'content-disposition';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { checkAccess } from '../access/check-access';
import { APP_TOKEN_PREFIX, findTokenSession } from '../auth/app-tokens';
import type { CountCall } from '../auth/call-rate';
import { findSession, type Session } from '../auth/sessions';
import { inTransaction, type SystemContext } from '../context';
import { bearerToken } from './bearer-token';
import type { Failure } from './describe-error';
import { onceByKey } from './idempotency';
import { progressStream } from './progress-stream';
import { inputReader } from './read-input';
import type { Download, Exchange, Route } from './route';

export interface RouteHost {
  newContext: () => SystemContext;
  toFailure: (error: unknown, request: FastifyRequest) => Failure;
  afterBulkWrite: () => void;
  countCall: CountCall;
}

const sessions = new WeakMap<FastifyRequest, Session>();

function callerOf({ ip }: FastifyRequest, session?: Session): string {
  if (!session) return `visitor ${ip}`;
  const { id, appToken } = session.actor;
  return appToken ? `app token ${appToken.id}` : `user ${id}`;
}

function sendDownload(reply: FastifyReply, { name, contentType, body, inline }: Download): FastifyReply {
  reply
    .type(contentType)
    .header('content-disposition', contentDisposition(name, { type: inline ? 'inline' : 'attachment' }));
  // Browsers refuse to show a sandboxed PDF, and their viewers isolate it themselves.
  const policy = contentType === 'application/pdf' ? "script-src 'none'" : "default-src 'none'; sandbox";
  return reply.header('content-security-policy', policy).removeHeader('x-frame-options').send(body);
}

async function run(route: Route, ctx: SystemContext, input: unknown, exchange: Exchange): Promise<unknown> {
  const { endpoint } = route;
  // Parsing drops what the endpoint does not declare, so that a wide select cannot leak a column.
  const shape = (result: unknown): unknown =>
    endpoint.output === 'file' ? result : endpoint.output.parse(result);
  if (route.kind === 'public') return shape(await route.handle(ctx, input as never, exchange));

  const session = sessions.get(exchange.request) as Session;
  const signedIn = { ...ctx, actor: session.actor };
  // A download only reads, and may take long. A transaction would hold the embedded engine's one connection meanwhile.
  if (endpoint.method === 'GET' || endpoint.output === 'file' || route.ownTransactions)
    return shape(await route.handle(signedIn, input as never, session));

  const key = exchange.request.headers['idempotency-key'];
  return inTransaction(signedIn, (trx) => {
    const work = async (): Promise<unknown> => shape(await route.handle(trx, input as never, session));
    return typeof key === 'string' ? onceByKey(trx, { key, endpoint, input }, work) : work();
  });
}

export function registerRoute(app: FastifyInstance, route: Route, host: RouteHost): void {
  const { method, path, access, output } = route.endpoint;
  const readInput = inputReader(route.endpoint);
  app.route({
    method,
    url: path.replace(/\{(\w+)\}/g, ':$1'),
    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store');
      const ctx = host.newContext();
      if (access === 'public') return host.countCall(ctx, callerOf(request), reply);
      const token = bearerToken(request);
      const find = token?.startsWith(APP_TOKEN_PREFIX) ? findTokenSession : findSession;
      const session = token === undefined ? undefined : await find(ctx, token);
      await host.countCall(ctx, callerOf(request, session), reply);
      checkAccess(route.endpoint, session);
      sessions.set(request, session);
    },
    async handler(request, reply) {
      const input = await readInput(request);
      const progress = progressStream({ request, reply });
      try {
        const data = await run(route, { ...host.newContext(), progress: progress.report }, input, {
          request,
          reply,
        });
        if (route.kind === 'guarded' && route.writesInBulk) host.afterBulkWrite();
        if (output === 'file') return await sendDownload(reply, data as Download);
        return progress.finish({ data }) ? await reply : { data };
      } catch (error) {
        const failure = host.toFailure(error, request);
        return progress.finish(failure) ? reply : reply.status(failure.status).send({ error: failure.error });
      }
    },
  });
}
