import type { DataEndpoint, ImportEndpoints, InputOf, OutputOf } from '@precinct/shared-api';
import { businessModules } from '../modules';
import type { Context } from '../platform';

const routes = businessModules.flatMap((module) => module.routes);

/** Runs an endpoint's own code within the demo's transaction, so that the demo obeys the same rules as a user. */
export async function call<E extends DataEndpoint>(
  ctx: Context,
  endpoint: E,
  input: InputOf<E>,
): Promise<OutputOf<E>> {
  const route = routes.find((one) => one.endpoint === endpoint);
  if (route?.kind !== 'guarded') throw new Error(`The demo cannot call ${endpoint.path}`);
  return (await route.handle(ctx, endpoint.input.parse(input) as never, undefined as never)) as OutputOf<E>;
}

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
