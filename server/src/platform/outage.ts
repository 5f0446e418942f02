/** A failure of what the server stands on. The same work will succeed once that is put right. */
export type Outage = 'database' | 'file store' | 'disk';

/** Not an `ApiError`, which would be taken as a verdict on the work itself. */
export class OutageError extends Error {
  constructor(
    readonly outage: Outage,
    cause: unknown,
  ) {
    super(outage === 'disk' ? 'The disk is full' : `The ${outage} cannot be reached`, { cause });
  }
}

/** PostgreSQL's code, and the system's. */
const NO_ROOM = /^(53100|ENOSPC|EDQUOT)$/;

/** PostgreSQL is starting, stopping or has no connection to spare, or a failover has left it read-only. */
const NOT_SERVING = /^(08\d{3}|57P0[123]|53300|25006)$/;

/** Other services' failures are put into words where they are called, so one that comes this far is the database's. */
const NO_CONNECTION =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;

/** node-postgres gives these no code. */
const CONNECTION_LOST =
  /^(Connection terminated|Client .* is not queryable|timeout exceeded when trying to connect)/;

export function outageOf(thrown: unknown): Outage | undefined {
  if (thrown instanceof OutageError) return thrown.outage;
  const { code = '', message = '' } = (thrown ?? {}) as { code?: string; message?: string };
  if (NO_ROOM.test(code)) return 'disk';
  const isDown = NOT_SERVING.test(code) || NO_CONNECTION.test(code) || CONNECTION_LOST.test(message);
  return isDown ? 'database' : undefined;
}
