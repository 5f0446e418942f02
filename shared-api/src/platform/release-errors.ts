import * as z from 'zod';
import { endpoint, field } from '../core';

/** Apart from the other release calls, because the sign-in bundle holds this one. */
export const reportReleaseError = endpoint('POST /api/releases/errors', {
  summary: "Report that a remote's page or part failed to load or to draw",
  access: 'signed-in',
  input: z.object({
    remote: field.text(50),
    version: field.text(80),
    during: field.oneOf(['load', 'render']),
    place: field.text(),
    message: field.text(500),
  }),
  output: field.message,
});
