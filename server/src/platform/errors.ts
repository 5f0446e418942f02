import type { ErrorBody } from '@precinct/shared-api';

/** A refusal whose message is meant for the user. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields?: Record<string, string>,
    readonly link?: ErrorBody['link'],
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
