import type { DataEndpoint, InputOf, OutputOf } from '@precinct/shared-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ApiFailure } from './api-failure';
import { call } from './call';

interface ReadOptions {
  /** Goes on showing the last answer while one for a new input loads. */
  keepPrevious?: boolean;
  quiet?: boolean;
  /** For a page that people watch while others change it. */
  refreshEveryMs?: number;
}

/** Reads an endpoint, and again after any action. A null input waits. */
export function useApi<E extends DataEndpoint>(
  endpoint: E,
  input: InputOf<E> | null,
  { keepPrevious, quiet, refreshEveryMs }: ReadOptions = {},
): UseQueryResult<OutputOf<E>, ApiFailure> {
  return useQuery<OutputOf<E>, ApiFailure>({
    queryKey: [endpoint.method, endpoint.path, input],
    queryFn: ({ signal }) => call(endpoint, input as InputOf<E>, { signal, quiet }),
    refetchInterval: refreshEveryMs,
    enabled: input !== null,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}
