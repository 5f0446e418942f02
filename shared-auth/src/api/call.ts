import {
  type DataEndpoint,
  type Endpoint,
  type ErrorBody,
  fieldInWords,
  type FileEndpoint,
  type InputOf,
  type OutputOf,
  type Progress,
  PROGRESS_TYPE,
} from '@precinct/shared-api';
import type { AxiosProgressEvent, AxiosRequestConfig, AxiosResponse } from 'axios';
import { readToken, readUserId } from '../session/local-data';
import { forgetSession } from '../session/session-store';
import { ApiFailure } from './api-failure';
import { encodeInput } from './encode-input';
import { refreshToken } from './refresh-token';
import { apiSettings, send } from './transport';

export interface CallOptions {
  signal?: AbortSignal;
  /** The caller shows a 422 itself, so there is no toast. */
  quiet?: boolean;
  /** What the screen calls an input, so that a refusal names it as the user knows it. */
  labelOf?: (path: string) => string | undefined;
  idempotencyKey?: string;
  onProgress?: (progress: Progress) => void;
}

interface Answer {
  data?: unknown;
  error?: ErrorBody;
  /** In a progress stream, whose HTTP status was sent before the work failed. */
  status?: number;
  progress?: Progress;
}

function lastLine(text: string): Answer {
  try {
    return JSON.parse(text.trimEnd().split('\n').at(-1) ?? '') as Answer;
  } catch {
    return {};
  }
}

/** Sends with the token. A 401 gets one refresh and one retry; a second 401, or a 403, ends the session. */
async function sendSignedIn(
  endpoint: Endpoint,
  input: unknown,
  config: AxiosRequestConfig,
): Promise<AxiosResponse<unknown>> {
  const { path, ...encoded } = encodeInput(endpoint, input as Record<string, unknown>);
  const attempt = (token: string | null): ReturnType<typeof send> =>
    send(path, token, { method: endpoint.method, ...encoded, ...config });
  const userId = readUserId();
  let token = readToken();
  let response = await attempt(token);
  if (endpoint.access === 'public' || token === null) return response;

  if (response.status === 401) {
    await refreshToken(token);
    // Another tab may have changed user, and one person's call must not be sent in another's name.
    if (userId !== undefined && userId !== readUserId()) return response;
    if (readToken() !== token) response = await attempt((token = readToken()));
  }
  // An answer to an older token says nothing about the session that has replaced it.
  if (token !== null && token === readToken()) {
    if (response.status === 401) forgetSession('expired');
    if (response.status === 403) forgetSession('forbidden');
  }
  return response;
}

function withLabels({ message, fields = {} }: ErrorBody, labelOf: CallOptions['labelOf']): string {
  return Object.entries(fields).reduce((text, [path, problem]) => {
    const label = labelOf?.(path);
    return label ? text.replace(`${fieldInWords(path)}: ${problem}`, () => `${label}: ${problem}`) : text;
  }, message);
}

function fail(
  endpoint: Endpoint,
  status: number,
  error: ErrorBody | undefined,
  { quiet, labelOf }: CallOptions = {},
): never {
  const said = error
    ? withLabels(error, labelOf)
    : 'The server gave no proper answer. Check whether the change was saved, then try again';
  const message = endpoint.path.includes('hot-button') ? said.replace(/Feedback Detail/gi, 'Issue') : said;
  if (status === 422 && !quiet && !error?.warnings) apiSettings.showFailure(message);
  throw new ApiFailure(status, message, error?.fields, error?.link, error?.warnings);
}

export async function call<E extends DataEndpoint>(
  endpoint: E,
  input: InputOf<E>,
  options: CallOptions = {},
): Promise<OutputOf<E>> {
  const { signal, idempotencyKey, onProgress } = options;
  const followProgress = ({ event }: AxiosProgressEvent): void => {
    const { progress } = lastLine(
      (event as { target?: XMLHttpRequest } | undefined)?.target?.responseText ?? '',
    );
    if (progress) onProgress?.(progress);
  };
  const response = await sendSignedIn(endpoint, input, {
    signal,
    responseType: 'text',
    headers: { 'Idempotency-Key': idempotencyKey, Accept: onProgress ? PROGRESS_TYPE : 'application/json' },
    onDownloadProgress: onProgress && followProgress,
  });
  const answer = lastLine(response.data as string);
  if (response.status !== 200 || answer.data === undefined)
    fail(endpoint, answer.status ?? response.status, answer.error, options);
  return answer.data as OutputOf<E>;
}

function fileNameIn(disposition: string): string {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="?([^"]+)/.exec(disposition)?.[1] ?? 'download');
}

/** An endpoint's file, with the name that the server gives it. */
export async function fetchFile<E extends FileEndpoint>(
  endpoint: E,
  input: InputOf<E>,
): Promise<{ blob: Blob; name: string }> {
  const response = await sendSignedIn(endpoint, input, { responseType: 'blob' });
  const blob = response.data as Blob;
  if (response.status !== 200) fail(endpoint, response.status, lastLine(await blob.text()).error);
  return { blob, name: fileNameIn(String(response.headers['content-disposition'])) };
}

/** Saves an endpoint's file, under the name that the server gives it. */
export async function download<E extends FileEndpoint>(endpoint: E, input: InputOf<E>): Promise<void> {
  const { blob, name } = await fetchFile(endpoint, input);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
