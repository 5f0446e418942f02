import type { FastifyInstance } from 'fastify';

/** Within the 30 s that an orchestrator usually gives, with time left for the jobs. */
const GRACE_MS = 15_000;

/** Takes no new requests, and lets those under way finish. */
export async function closeHttp(http: FastifyInstance): Promise<void> {
  // A connection that is kept alive would otherwise hold the server open after its last answer.
  const idle = setInterval(() => http.server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => http.server.closeAllConnections(), GRACE_MS);
  await http.close().finally(() => {
    clearInterval(idle);
    clearTimeout(deadline);
  });
}
