import type { ErrorBody } from '@precinct/shared-api';

/** A call that did not succeed. Its status is 0 if the server was not reached. */
export class ApiFailure extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields: Record<string, string> = {},
    readonly link?: ErrorBody['link'],
    readonly warnings?: string[],
  ) {
    super(message);
  }
}
