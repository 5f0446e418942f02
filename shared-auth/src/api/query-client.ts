import { QueryClient } from '@tanstack/react-query';
import { ApiFailure } from './api-failure';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A refusal would only be repeated.
      retry: (failures, error) =>
        failures < 1 && error instanceof ApiFailure && (error.status === 0 || error.status >= 500),
      networkMode: 'always',
    },
  },
});
