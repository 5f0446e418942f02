import type { DataEndpoint, InputOf, OutputOf } from '@precinct/shared-api';
import { useRef, useState } from 'react';
import { loadSession } from '../session/session';
import { sessionStore } from '../session/session-store';
import { ApiFailure } from './api-failure';
import { call, type CallOptions } from './call';
import { queryClient } from './query-client';
import { apiSettings } from './transport';

export interface Action<E extends DataEndpoint> {
  /** Resolves to the answer, or to the failure, which the user has then been shown. It never rejects. */
  run: (
    input: InputOf<E>,
    options?: Pick<CallOptions, 'onProgress' | 'labelOf'>,
  ) => Promise<OutputOf<E> | ApiFailure>;
  isRunning: boolean;
}

const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The server's warnings are put to the user here, so that every form and button has them. */
async function callHeedingWarnings<E extends DataEndpoint>(
  endpoint: E,
  input: InputOf<E>,
  options: CallOptions,
): Promise<OutputOf<E>> {
  try {
    return await call(endpoint, input, options);
  } catch (error) {
    const lines = error instanceof ApiFailure ? error.warnings : undefined;
    if (
      !lines ||
      !(await apiSettings.confirm({ title: 'Before you go ahead', lines, yes: 'Go ahead anyway' }))
    )
      throw error;
    return call(endpoint, { ...(input as object), confirmed: true } as InputOf<E>, options);
  }
}

/**
 * A call that changes something. Afterwards everything on screen is read again, because an action also changes
 * the records around it. `failure` replaces the message of anything but a refusal.
 */
export function useAction<E extends DataEndpoint>(
  endpoint: E,
  { failure }: { failure?: string } = {},
): Action<E> {
  const [isRunning, setRunning] = useState(false);
  // Kept until it succeeds, so that trying again after a lost answer saves nothing twice.
  const key = useRef<string>(undefined);

  const run: Action<E>['run'] = async (input, options) => {
    setRunning(true);
    try {
      const output = await callHeedingWarnings(endpoint, input, {
        ...options,
        idempotencyKey: (key.current ??= newKey()),
      });
      key.current = undefined;
      if (endpoint.changesSession) await loadSession();
      return output;
    } catch (error) {
      const failed = error instanceof ApiFailure ? error : new ApiFailure(0, String(error));
      if (![401, 403, 422].includes(failed.status)) apiSettings.showFailure(failure ?? failed.message);
      return failed;
    } finally {
      setRunning(false);
      // At any other stage these calls would get 403, which signs the user out.
      if (sessionStore.getState().stage === 'ready') void queryClient.invalidateQueries();
    }
  };
  return { run, isRunning };
}
