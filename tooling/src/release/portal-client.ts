import type { DataEndpoint, ErrorBody, InputOf, OutputOf } from '@precinct/shared-api';

const TIMEOUT_MS = 120_000;

export type PortalCall = <E extends DataEndpoint>(
  endpoint: E,
  input: InputOf<E> & { remote: string },
) => Promise<OutputOf<E>>;

function formOf(fields: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields) as [string, unknown][]) {
    if (value !== undefined)
      form.append(name, value instanceof File || typeof value === 'string' ? value : JSON.stringify(value));
  }
  return form;
}

/** Calls the release API of the portal at `PRECINCT_URL`, with the app token in `PRECINCT_TOKEN`. */
export function portalClient({ PRECINCT_URL, PRECINCT_TOKEN, PORT = '4400' }: NodeJS.ProcessEnv): PortalCall {
  const portal = (PRECINCT_URL || `http://127.0.0.1:${PORT}`).replace(/\/+$/, '');
  if (!/^https?:\/\/[^#?]+$/.test(portal))
    throw new Error('Write PRECINCT_URL as https://portal.example.com, without a page after it');
  if (!PRECINCT_TOKEN)
    throw new Error(`Set PRECINCT_TOKEN. A super user creates one at ${portal}/#/settings/releases`);

  return async ({ method, path }, { remote, ...fields }) => {
    const response = await fetch(portal + path.replace('{remote}', encodeURIComponent(remote)), {
      method,
      headers: { authorization: `Bearer ${PRECINCT_TOKEN.trim()}`, 'x-app': 'precinct-release' },
      body: Object.values(fields).some((value) => value !== undefined) ? formOf(fields) : undefined,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => {
      throw new Error(`No answer from ${portal}. Is the portal running? PRECINCT_URL sets its address`);
    });
    const { data, error } = (await response.json().catch(() => ({}))) as { data?: never; error?: ErrorBody };
    if (response.status === 401)
      throw new Error(`${portal} does not accept PRECINCT_TOKEN. It is wrong, or has been revoked`);
    if (data === undefined)
      throw new Error(
        error?.message.replace(/\. (?=It |The file )/g, '\n  ') ?? `${portal} answered ${response.status}`,
      );
    return data;
  };
}
