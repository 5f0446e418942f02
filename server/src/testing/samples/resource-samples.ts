import type { DataEndpoint, Endpoint, InputOf, OutputOf } from '@precinct/shared-api';
import { csvFile } from '../records';
import { anyDuty, hidden, notFound, type Sample, sample, staffOnly, wholeContract } from './sample';
import { inContract, MARK, type World } from './world';

type Scope = Sample['scope'];
type Calls = Record<'list' | 'export' | 'update' | 'delete', Endpoint> &
  Record<'get' | 'create', DataEndpoint>;
type Maker<E extends Endpoint> = (world: World) => InputOf<E> | Promise<InputOf<E>>;

const ofContract = {
  list: { ...hidden, otherSubtree: 'shared' },
  get: { ...notFound, otherSubtree: 'shared' },
  create: staffOnly,
  change: wholeContract,
} as const;
const atLocation = {
  list: hidden,
  get: notFound,
  create: { ...notFound, rivalSupplier: 422 },
  change: notFound,
} as const;

/** What strangers get, by where a resource's rows belong. */
export const belonging = {
  ofContract,
  /** Its input names another record of the contract, which a supplier cannot see. */
  ofRecord: { ...ofContract, create: wholeContract },
  atLocation,
  ofInstallation: {
    list: { otherContract: 'shared', rivalSupplier: 'hidden', otherSubtree: 'shared' },
    get: { otherContract: 'shared', rivalSupplier: 404, otherSubtree: 'shared' },
    create: { otherContract: 'allowed', rivalSupplier: 422, otherSubtree: 422 },
    change: { otherContract: 'allowed', rivalSupplier: 404, otherSubtree: 422 },
  },
} satisfies Record<string, Record<'list' | 'get' | 'create' | 'change', Scope>>;

export async function make<E extends DataEndpoint>(
  world: World,
  endpoint: E,
  input: Maker<E>,
): Promise<OutputOf<E>> {
  return world.api.as('admin').call(endpoint, await input(world));
}

/** The samples of a plain resource's calls. `input` gives a new record each time, which holds `shows`. */
export function resourceSamples<Api extends Calls & { deleteOne?: Endpoint; setActive?: Endpoint }>(
  api: Api,
  scopes: Record<'list' | 'get' | 'create' | 'change', Scope>,
  input: Maker<Api['create']>,
  shows = MARK,
): Sample[] {
  const added = async (world: World) => (await make(world, api.create, input)) as { id: number };
  const key = async (world: World) => ({ id: (await added(world)).id });
  const listing = async (world: World) => ({
    filter: { id: { type: 'equal', value: String((await added(world)).id) } },
  });
  return [
    { endpoint: api.list, scope: scopes.list, shows, input: listing },
    { endpoint: api.export, scope: scopes.list, shows, input: listing },
    { endpoint: api.get, scope: scopes.get, shows, input: key },
    { endpoint: api.create, scope: scopes.create, input },
    { endpoint: api.update, scope: scopes.change, input: added },
    {
      endpoint: api.delete,
      scope: scopes.change,
      input: async (world: World) => ({ ids: [(await added(world)).id] }),
    },
    ...(api.setActive
      ? [
          {
            endpoint: api.setActive,
            scope: scopes.change,
            input: async (world: World) => ({ ids: [(await added(world)).id], active: false }),
          },
        ]
      : []),
    ...(api.deleteOne ? [{ endpoint: api.deleteOne, scope: scopes.change, input: key }] : []),
  ];
}

interface ImportSample {
  scope?: Scope;
  templateScope?: Scope;
  params?: (world: World) => object | Promise<object>;
}

/** The file's first header is one that the template has too. */
export function importSamples(
  { run, template }: Record<'run' | 'template', Endpoint>,
  file: string,
  { scope = staffOnly, templateScope = anyDuty, params = inContract }: ImportSample = {},
): Sample[] {
  return [
    {
      endpoint: run,
      scope,
      input: async (world) => ({ ...(await params(world)), file_import: csvFile(file) }),
    },
    { endpoint: template, scope: templateScope, shows: file.split(/[,\n]/)[0], input: params },
  ];
}

export const masterImport = {
  scope: belonging.ofInstallation.create,
  templateScope: 'none',
  params: () => ({}),
} as const;

/** A picker that only the contract's staff can use. */
export function staffLookupSample(
  endpoint: Endpoint,
  shows: string,
  input: (world: World) => object | Promise<object> = inContract,
) {
  return sample(endpoint, { scope: { ...anyDuty, rivalSupplier: 'hidden' }, shows, input });
}
