/** A refusal whose message is meant for the user. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields?: Record<string, string>,
  ) {
    super(message);
  }
}

/** Bad input or a business rule. With a field, a form shows the message beside it. */
export function refuse(message: string, field?: string): never {
  throw new ApiError(422, message, field === undefined ? undefined : { [field]: message });
}

/** Unknown and out of scope look the same, so that an id reveals nothing. */
export function notFound(noun: string): never {
  throw new ApiError(404, `This ${noun} does not exist, or you have no access to it`);
}
