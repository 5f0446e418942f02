import type { PortalConfig } from '@precinct/shared-api/federation';
import { configureApi, queryClient, renewSignOnInTime, startSession } from '@precinct/shared-auth';
import { SlotHostContext, ThemeProvider, toast } from '@precinct/shared-ui/base';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createHashRouter, RouterProvider } from 'react-router-dom';
import { askToConfirm, Confirmation } from './confirmation/Confirmation';
import { keptCopy, watchLoadedFiles } from './offline/kept-copy';
import { fetchDocument, PortalConfigContext } from './portal-config';
import { SlotHost } from './remotes/SlotHost';
import { scriptOrigins, useManifests } from './remotes/manifests';
import { PortalRoutes } from './routing/PortalRoutes';
import './shell.css';

export async function bootstrap(): Promise<void> {
  watchLoadedFiles();
  const config = keptCopy?.config ?? (await fetchDocument<PortalConfig>('/config.json'));
  configureApi({
    apiUrl: config.api_url,
    authUrl: config.auth_url,
    showFailure: toast.danger,
    confirm: askToConfirm,
  });
  for (const origin of config.remote_origins) scriptOrigins.add(origin);
  if (keptCopy)
    useManifests.setState({ status: 'ready', userId: keptCopy.userId, remotes: keptCopy.remotes });
  if (keptCopy && location.hash.length <= 2) location.replace(`#${keptCopy.path}`);
  void startSession({ isOffline: keptCopy !== undefined });
  renewSignOnInTime();

  // The route table changes at run time, so the router has one route, and `PortalRoutes` matches within it.
  const router = createHashRouter([{ path: '*', element: <PortalRoutes /> }]);
  createRoot(document.getElementById('root') as HTMLElement).render(
    <PortalConfigContext value={config}>
      <QueryClientProvider client={queryClient}>
        <ThemeProvider>
          <SlotHostContext value={SlotHost}>
            <RouterProvider router={router} />
          </SlotHostContext>
          <Confirmation />
        </ThemeProvider>
      </QueryClientProvider>
    </PortalConfigContext>,
  );
}
