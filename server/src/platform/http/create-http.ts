import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import { limits } from '@precinct/shared-api';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import type { Config } from '../config';
import { keepRawBody } from './raw-body';
import { refuseUnreadable } from './refuse-unreadable';

/** A proxy may give it. It is in every line that the request logs, and in the answer. */
const REQUEST_ID = 'x-request-id';

/** Fastify with the parsers, limits and security headers, and no routes yet. */
export async function createHttp(config: Config): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: limits.bodyBytes,
    http: { maxHeaderSize: limits.addressBytes },
    clientErrorHandler: refuseUnreadable,
    forceCloseConnections: 'idle',
    trustProxy: config.trustProxy ?? false,
    genReqId: ({ headers }) => /^[!-~]{1,200}$/.exec(String(headers[REQUEST_ID] ?? ''))?.[0] ?? randomUUID(),
    // The router refuses these before any error handler, in a form of its own.
    frameworkErrors: (_error, _request, reply: FastifyReply) =>
      void reply.status(422).send({ error: { message: 'The address is malformed or too long' } }),
    logger: {
      level: config.logLevel,
      serializers: {
        // Without the query, which may hold a file's ticket or a person's name.
        req: ({ method, url, headers, ip }) => ({
          method,
          ip,
          path: url.split('?')[0],
          app: headers['x-app'],
        }),
      },
    },
  });

  app.addHook('onRequest', ({ id }, reply, done) => {
    reply.header(REQUEST_ID, id);
    done();
  });
  await app.register(helmet, {
    // Whoever ends TLS in front of the server decides on HSTS.
    strictTransportSecurity: false,
    // The contact centre's sign-in opens in a window of its own.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    crossOriginResourcePolicy: { policy: 'same-site' },
    // For everything but the portal's page, which has a policy of its own.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { 'default-src': ["'none'"], 'frame-ancestors': ["'none'"] },
    },
  });
  await app.register(cors, {
    origin: [new URL(config.publicUrl).origin],
    credentials: true,
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['content-disposition'],
  });
  await app.register(cookie);
  await app.register(multipart, {
    limits: {
      fileSize: limits.csvBytes,
      files: limits.filesPerUpload,
      fields: 100,
      fieldSize: limits.bodyBytes,
    },
  });

  // Some clients name JSON as the type of every request, also of one without a body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    keepRawBody(request, body);
    return body === '' ? done(null, {}) : void parseJson(request, body, done);
  });
  return app;
}
