import type { DataEndpoint, Endpoint, ImportEndpoints, InputOf, OutputOf } from '@precinct/shared-api';
import { modules } from '../open-precinct';
import type { Context, Download } from '../platform';

const routes = modules.flatMap((module) => module.routes);

function handle(ctx: Context, endpoint: Endpoint, input: unknown): Promise<unknown> {
  const route = routes.find((one) => one.endpoint === endpoint);
  if (route?.kind !== 'guarded') throw new Error(`The demo cannot call ${endpoint.path}`);
  // Which warnings come up depends on the day, and the demo's people go ahead.
  return route.handle(
    ctx,
    endpoint.input.parse({ ...(input as object), confirmed: true }) as never,
    undefined as never,
  );
}

/** Runs an endpoint's own code within the demo's transaction, so that the demo obeys the same rules as a user. */
export const call = <E extends DataEndpoint>(
  ctx: Context,
  endpoint: E,
  input: InputOf<E>,
): Promise<OutputOf<E>> => handle(ctx, endpoint, input) as Promise<OutputOf<E>>;

export const download = <E extends Endpoint>(
  ctx: Context,
  endpoint: E,
  input: InputOf<E>,
): Promise<Download> => handle(ctx, endpoint, input) as Promise<Download>;

/** Imports a CSV file with these lines. */
export async function importLines<Params extends object>(
  ctx: Context,
  { run }: ImportEndpoints<Params>,
  params: Params,
  [name, ...lines]: [name: string, ...lines: string[]],
): Promise<void> {
  const input = { ...params, file_import: new File([lines.join('\r\n')], name) };
  await call(ctx, run, input as InputOf<typeof run>);
}
