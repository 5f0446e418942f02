import { type ErrorBody, limits } from '@precinct/shared-api';
import { ApiError } from '../errors';
import type { ConstraintMessage } from '../module';
import { type Outage, outageOf } from '../outage';

export interface Failure {
  status: number;
  error: ErrorBody;
}

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

export const FILE_TOO_LARGE = `A file may be at most ${megabytes(limits.fileBytes)}, or as CSV ${megabytes(limits.csvBytes)}`;

/** By Fastify's and PostgreSQL's error codes. */
const KNOWN: Record<string, [status: number, message: string]> = {
  FST_ERR_CTP_BODY_TOO_LARGE: [422, `The request is larger than ${megabytes(limits.bodyBytes)}`],
  FST_ERR_CTP_INVALID_JSON_BODY: [422, 'The body is not valid JSON'],
  FST_ERR_CTP_INVALID_MEDIA_TYPE: [422, 'Send the body as application/json or multipart/form-data'],
  FST_REQ_FILE_TOO_LARGE: [422, FILE_TOO_LARGE],
  FST_FILES_LIMIT: [422, `Send at most ${limits.filesPerUpload} files at once`],
  FST_FIELDS_LIMIT: [422, 'The form has too many fields'],
  '22003': [422, 'An amount or a number is too large to store'],
  '23503': [409, 'A record that this refers to has just changed. Reload and try again'],
  '23505': [422, 'This record already exists'],
  '54000': [422, 'A name, or the names of a place and those above it together, are too long to store'],
  '40P01': [409, 'Someone else saved at the same moment. Try again'],
};

const OUTAGES: Record<Outage, [status: number, message: string]> = {
  // The connection may have broken just after a commit, so this cannot say that nothing was saved.
  database: [503, 'The database cannot be reached. Try again in a moment'],
  'file store': [503, 'The file store cannot be reached. Try again in a moment'],
  disk: [507, 'The server has run out of disk space. Nothing was saved'],
};

interface Thrown {
  code?: string;
  constraint?: string;
  statusCode?: number;
  message?: string;
}

export function describeError(thrown: unknown, constraints: Record<string, ConstraintMessage>): Failure {
  if (thrown instanceof ApiError)
    return {
      status: thrown.status,
      error: { message: thrown.message, fields: thrown.fields, link: thrown.link, warnings: thrown.warnings },
    };

  const { code = '', constraint = '', statusCode = 500, message = '' } = thrown as Thrown;
  const broken = constraints[constraint];
  if (broken)
    return { status: 422, error: { message: broken.message, fields: { [broken.field]: broken.message } } };
  const outage = outageOf(thrown);
  const known = outage ? OUTAGES[outage] : KNOWN[code];
  if (known) return { status: known[0], error: { message: known[1] } };
  if (statusCode < 500) return { status: statusCode === 404 ? 404 : 422, error: { message } };
  return {
    status: 500,
    error: { message: 'Something went wrong on the server. Try again, and report it if it repeats' },
  };
}
