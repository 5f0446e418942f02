import type { ErrorBody } from '@precinct/shared-api';

/** A refusal whose message is meant for the user. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields?: Record<string, string>,
    readonly link?: ErrorBody['link'],
    readonly warnings?: string[],
  ) {
    super(message);
  }
}

/** Bad input or a business rule. With a field, a form shows the message beside it. */
export function refuse(message: string, field?: string): never {
  throw new ApiError(422, message, field === undefined ? undefined : { [field]: message });
}

/** The same, naming the page of the record that stands in the way. */
export function refuseWithLink(message: string, field: string, link: ErrorBody['link']): never {
  throw new ApiError(422, message, { [field]: message }, link);
}

/** Unknown and out of scope look the same, so that an id reveals nothing. */
export function notFound(noun: string): never {
  throw new ApiError(404, `This ${noun} does not exist, or you have no access to it`);
}

const WARNINGS_SHOWN = 5;

/** For an action that is allowed, but that its user should know more of first. The caller skips this once it is `confirmed`. */
export function warnFirst(warnings: string[]): void {
  if (warnings.length === 0) return;
  const rest = warnings.length - WARNINGS_SHOWN;
  const shown = [...warnings.slice(0, WARNINGS_SHOWN), ...(rest > 0 ? [`And ${rest} more`] : [])];
  throw new ApiError(422, `${shown.join('. ')}. Nothing was changed`, undefined, undefined, shown);
}
