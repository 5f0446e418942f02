import { singleSignOnApi } from '@precinct/shared-api/session';
import { call } from '../api/call';
import { keepTokens } from './local-data';
import { loadSession } from './session';

/** Leaves the portal for the provider's page. */
export async function beginSingleSignOn(): Promise<void> {
  window.location.assign((await call(singleSignOnApi.start, {}, { quiet: true })).url);
}

/** With the query that the provider sent the browser back with. */
export async function finishSingleSignOn(query: string): Promise<void> {
  keepTokens(await call(singleSignOnApi.finish, { query }, { quiet: true }), { fromProvider: true });
  await loadSession();
}
