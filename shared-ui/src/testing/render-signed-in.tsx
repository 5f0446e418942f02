import { columnSettingsApi, referencesApi } from '@precinct/shared-api/platform';
import { configureApi, queryClient } from '@precinct/shared-auth';
import { server, signInAs, type User } from '@precinct/shared-auth/testing';
import { QueryClientProvider } from '@tanstack/react-query';
import { render } from '@testing-library/react';
import { App, ConfigProvider } from 'antd';
import type { ReactElement } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { UnsavedWorkGuard } from '../forms/unsaved-work';
import { ThemeProvider } from '../theme/ThemeProvider';
import { toast } from '../theme/toast';

// jsdom spends most of a test matching antd's generated styles, and never ends an animation.
const WITHOUT_STYLES = { zeroRuntime: true, token: { motion: false } };

interface Setting extends User {
  /** The page's route, such as `/orders/:id`. */
  path?: string;
  /** The address to start at, such as `/orders/5`. */
  at?: string;
}

/** Draws a page with what the shell puts around it. At any other address there is a heading, "Another page". */
export function renderSignedIn(page: ReactElement, { path = '/', at = path, ...who }: Setting = {}) {
  signInAs(who);
  configureApi({ showFailure: toast.danger });
  queryClient.setDefaultOptions({ queries: { ...queryClient.getDefaultOptions().queries, retryDelay: 0 } });
  if (!server.isScripted(columnSettingsApi.list))
    server.on(columnSettingsApi.list, { items: [], total: 0, defaults: [] });
  if (!server.isScripted(referencesApi.search)) server.on(referencesApi.search, { items: [], total: 0 });

  const element = (
    <App>
      {page}
      <UnsavedWorkGuard />
    </App>
  );
  const routes = [
    { path, element },
    { path: '*', element: <h1>Another page</h1> },
  ];
  const router = createMemoryRouter(routes, { initialEntries: [at] });
  const { unmount } = render(
    <QueryClientProvider client={queryClient}>
      <ConfigProvider theme={WITHOUT_STYLES}>
        <ThemeProvider>
          <RouterProvider router={router} />
        </ThemeProvider>
      </ConfigProvider>
    </QueryClientProvider>,
  );
  return { router, unmount };
}
