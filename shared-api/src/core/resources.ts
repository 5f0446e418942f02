import * as z from 'zod';
import { type AccessRule, type Endpoint, endpoint } from './endpoint';
import * as field from './fields';
import {
  type BulkEndpoint,
  bulkEndpoint,
  type ExportEndpoint,
  exportEndpoint,
  type ListDefinition,
  type ListEndpoint,
  listEndpoint,
  type Row,
} from './lists';
import type { standardActions } from './permission-modules';
import type { Permission, PermissionModule } from './permissions';

export type Action = (typeof standardActions)[number];

/** Which permissions govern a resource's rows. */
export interface Governed {
  /** For rows that belong to a contract. Any one of them is enough. */
  modules: readonly PermissionModule[];
  /** For master rows, which belong to no contract. */
  masterModule?: PermissionModule;
}

export function permissionsFor(modules: readonly PermissionModule[], action: Action): Permission[] {
  return modules.map((module) => `${module}:${action}` as const);
}

/** The rule of a call that does this to the resource's rows. */
export function ruleFor({ modules, masterModule }: Governed, action: Action): AccessRule {
  const masterAccess = masterModule && (`${masterModule}:${action}` as const);
  const [access, ...alsoOpenTo] = permissionsFor(modules, action);
  return access ? { access, alsoOpenTo, masterAccess } : { access: masterAccess ?? 'super-user' };
}

type SavedKey = { id: typeof field.id; version: typeof field.version };

/** The calls of a plain resource. */
export interface Resource<
  Item extends Row = Row,
  Detail = Item,
  Params = object,
  Fixed extends z.ZodRawShape = z.ZodRawShape,
  Details extends z.ZodRawShape = z.ZodRawShape,
> extends Governed {
  list: ListEndpoint<Item, Params>;
  export: ExportEndpoint<Params>;
  get: Endpoint<typeof field.byId, z.ZodType<Detail>>;
  create: Endpoint<z.ZodObject<Fixed & Details>, z.ZodType<Detail>>;
  update: Endpoint<z.ZodObject<SavedKey & Details>, z.ZodType<Detail>>;
  delete: BulkEndpoint<Params>;
  fixedKeys: readonly string[];
}

interface ResourceDefinition<Item extends Row, Detail, Params, Fixed, Details>
  extends Governed, Omit<ListDefinition<Item, Params>, keyof AccessRule> {
  /** What reading or saving one record answers, if that is more than its row. */
  detail?: z.ZodType<Detail>;
  /** Inputs that are given once, such as the record's contract. The row must have them too. */
  fixed: Fixed;
  details: Details;
  changesSession?: boolean;
}

export function resourceEndpoints<
  Item extends Row,
  Fixed extends z.ZodRawShape,
  Details extends z.ZodRawShape,
  Detail = Item,
  Params = object,
>(
  path: `/${string}`,
  definition: ResourceDefinition<Item, Detail, Params, Fixed, Details>,
): Resource<Item, Detail, Params, Fixed, Details> {
  const { modules, masterModule, detail, fixed, details, changesSession, ...listing } = definition;
  const [one, many] = listing.noun;
  const output = (detail ?? listing.row) as z.ZodType<Detail>;
  const list = listEndpoint(`GET ${path}`, { ...listing, ...ruleFor(definition, 'read') });
  const writing = (action: Action): AccessRule => ({
    ...ruleFor(definition, action),
    ...(changesSession && { changesSession }),
  });
  return {
    modules,
    masterModule,
    fixedKeys: Object.keys(fixed),
    list,
    export: exportEndpoint(list),
    get: endpoint(`GET ${path}/{id}`, {
      summary: `Read one ${one}`,
      ...ruleFor(definition, 'read'),
      input: field.byId,
      output,
    }),
    create: endpoint(`POST ${path}`, {
      summary: `Add one ${one}`,
      ...writing('create'),
      input: z.object({ ...fixed, ...details }),
      output,
    }),
    update: endpoint(`PUT ${path}/{id}`, {
      summary: `Update one ${one}`,
      ...writing('update'),
      input: z.object({ ...details, id: field.id, version: field.version }),
      output,
    }),
    delete: bulkEndpoint(`DELETE ${path}`, {
      summary: `Delete ${many} that nothing refers to`,
      ...writing('delete'),
      params: listing.params,
    }),
  };
}

export type DeleteOneEndpoint = Endpoint<typeof field.byId, typeof field.byId>;

export function deleteOneEndpoint(
  resource: Governed & { list: { path: string; noun: readonly string[] } },
): DeleteOneEndpoint {
  return endpoint(`DELETE ${resource.list.path as `/${string}`}/{id}`, {
    summary: `Delete one ${resource.list.noun[0]} that nothing refers to`,
    ...ruleFor(resource, 'delete'),
    input: field.byId,
    output: field.byId,
  });
}

export type SetActiveEndpoint<Params = object> = BulkEndpoint<Params & { active: boolean }>;

/** Adds the bulk action that enables and disables rows, to a resource that has `active` among its details. */
export function withEnabling<
  Item extends Row & { active: boolean },
  Detail,
  Params,
  Fixed extends z.ZodRawShape,
  Details extends z.ZodRawShape,
>(
  resource: Resource<Item, Detail, Params, Fixed, Details>,
): Resource<Item, Detail, Params, Fixed, Details> & { setActive: SetActiveEndpoint<Params> } {
  const { path, noun, params } = resource.list;
  const setActive = bulkEndpoint(`PUT ${path as `/${string}`}/active`, {
    summary: `Enable or disable ${noun[1]}`,
    ...ruleFor(resource, 'update'),
    params: z.object({ ...params, active: z.boolean() }),
  });
  return { ...resource, setActive: setActive as unknown as SetActiveEndpoint<Params> };
}
