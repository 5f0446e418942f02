import type * as z from 'zod';
import type { Permission } from './permissions';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Who may call, from the most open to the most guarded. A permission must be held on some contract. */
export type Access =
  | 'public'
  | 'before-two-factor'
  | 'before-new-password'
  | 'signed-in'
  | 'super-user'
  | 'super-user-or-token'
  | Permission;

export interface AccessRule {
  readonly access: Access;
  /** Other permissions that do as well. */
  readonly alsoOpenTo?: readonly Permission[];
  /** For a call that also serves master rows, which belong to no contract: the permission that those take. */
  readonly masterAccess?: Permission;
}

/** Everything that lets a caller past the rule. The handler then checks the one that its rows take. */
export function accessesOf({ access, alsoOpenTo = [], masterAccess }: AccessRule): Access[] {
  return [access, ...alsoOpenTo, ...(masterAccess ? [masterAccess] : [])];
}

/**
 * One call of the API. The server's route, the typed client and the OpenAPI document all come from it.
 *
 * `input` is one flat object. Keys named in the path go there; the rest go in the query of a GET, or in the
 * body, which is multipart when the input has a file.
 */
export interface Endpoint<
  Input extends z.ZodType = z.ZodType,
  Output extends Answer = Answer,
> extends AccessRule {
  readonly method: Method;
  readonly path: string;
  readonly summary: string;

  readonly input: Input;
  readonly output: Output;
  /** It may change the caller's own profile, duties or sign-in stage, so the client reads those again first. */
  readonly changesSession?: boolean;
}

/** The schema of `data`, or `'file'` for a download. */
export type Answer = z.ZodType | 'file';

export type DataEndpoint = Endpoint<z.ZodType, z.ZodType>;
export type FileEndpoint = Endpoint<z.ZodType, 'file'>;

/** What a caller sends. */
export type InputOf<E extends Endpoint> = z.input<E['input']>;
/** What a handler receives: validated, with defaults filled in. */
export type ParsedInputOf<E extends Endpoint> = z.output<E['input']>;
export type OutputOf<E extends DataEndpoint> = z.output<E['output']>;

export interface ErrorBody {
  message: string;
  /** Messages by input path, such as `name` or `lines.0.quantity`. */
  fields?: Record<string, string>;
  /** The record that is in the way, if the caller may open it. The address is a page of the portal. */
  link?: { label: string; address: string };
  /** Nothing was saved, but the same call with `confirmed: true` goes ahead. */
  warnings?: string[];
}

/** A caller that accepts this type gets `{progress}` lines during long work, then the usual answer. */
export const PROGRESS_TYPE = 'application/x-ndjson';

export interface Progress {
  step: string;
  done: number;
  total: number;
}

export function endpoint<Input extends z.ZodType, Output extends Answer>(
  route: `${Method} /${string}`,
  definition: Omit<Endpoint<Input, Output>, 'method' | 'path'>,
): Endpoint<Input, Output> {
  const [method, path] = route.split(' ') as [Method, string];
  return { method, path, ...definition };
}

export function pathParameters(path: string): string[] {
  return [...path.matchAll(/\{(\w+)\}/g)].map((match) => match[1] ?? '');
}
