import * as z from 'zod';
import { type ColumnInfo, infoOf } from './columns';
import { type AccessRule, type Endpoint, endpoint } from './endpoint';
import * as field from './fields';
import { type Filter, filter } from './filters';
import { limits } from './limits';

export interface Row {
  id: number;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export interface Sort<Key extends string = string> {
  column: Key;
  direction: 'asc' | 'desc';
}

export interface ListQuery {
  page?: number;
  limit?: number;
  sortColumn?: string;
  sortDirection?: Sort['direction'];
  filter?: Filter;
}

export interface ExportQuery extends Omit<ListQuery, 'page' | 'limit'> {
  columns?: string[];
  format?: 'csv' | 'xlsx';
}

/** The rows that a bulk action is for: these ids, or all that match a filter except some. */
export interface Selection {
  ids?: number[];
  filter?: Filter;
  except?: number[];
}

type Both<Value> = z.ZodType<Value, Value>;

export interface ListEndpoint<Item extends Row = Row, Params = object> extends Endpoint<
  Both<ListQuery & Params>,
  z.ZodType<Page<Item>>
> {
  /** What one row is called, in lower case, and what several are. */
  readonly noun: readonly [one: string, many: string];
  readonly columns: Readonly<Record<string, ColumnInfo>>;
  readonly params: z.ZodRawShape;
  readonly defaultSort: Sort;
  readonly defaultLimit: number;
  /** The selectability rule: why a row cannot be selected. The screen and the server both apply it. */
  whyNotSelectable?(this: void, row: Item): string | undefined;
}

export type ExportEndpoint<Params = object> = Endpoint<Both<ExportQuery & Params>, 'file'>;
export type BulkEndpoint<Params = object> = Endpoint<Both<Selection & Params>, typeof bulkResult>;

const viewShape = {
  sortColumn: z.string().max(100).optional(),
  sortDirection: field.oneOf(['asc', 'desc']).optional(),
  filter: filter.optional(),
};

const pagingShape = {
  page: field.wholeNumber(1, 1_000_000).optional(),
  limit: field
    .wholeNumber(-1, limits.listRows)
    .refine((limit) => limit !== 0, 'Use -1 for all rows, or 1 or more')
    .optional(),
};

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodNumber }> {
  return z.object({ items: z.array(item), total: z.number() });
}

export interface ListDefinition<Item extends Row, Params> extends AccessRule {
  noun: readonly [one: string, many: string];
  row: z.ZodType<Item> & { shape: z.ZodRawShape };
  /** Inputs besides paging, sorting and the filter, such as the contract in the path. */
  params?: z.ZodType<Params> & { shape: z.ZodRawShape };
  defaultSort: Sort<keyof NoInfer<Item> & string>;
  defaultLimit?: number;
  whyNotSelectable?: (row: NoInfer<Item>) => string | undefined;
}

export function listEndpoint<Item extends Row, Params = object>(
  route: `GET /${string}`,
  { row, params, access, defaultLimit = 100, ...rest }: ListDefinition<Item, Params>,
): ListEndpoint<Item, Params> {
  const columns = Object.entries(row.shape).flatMap(([key, schema]) => {
    const info = infoOf(schema);
    return info ? [[key, info] as const] : [];
  });
  const input = withParams<ListQuery & Params>({ ...pagingShape, ...viewShape }, params?.shape);
  return {
    ...endpoint(route, { summary: `List ${rest.noun[1]}`, access, input, output: pageOf(row) }),
    ...rest,
    defaultLimit,
    columns: Object.fromEntries(columns),
    params: params?.shape ?? {},
  };
}

/** All the filtered rows of a list as a file, at the list's path followed by `/export`. */
export function exportEndpoint<Params>(list: ListEndpoint<Row, Params>): ExportEndpoint<Params> {
  const shape = {
    ...viewShape,
    columns: z.array(z.string().max(100)).min(1).max(200).optional(),
    format: field.oneOf(['csv', 'xlsx']).optional(),
  };
  return {
    method: 'GET',
    path: `${list.path}/export`,
    summary: `Export ${list.noun[1]}`,
    access: list.access,
    alsoOpenTo: list.alsoOpenTo,
    masterAccess: list.masterAccess,
    input: withParams(shape, list.params),
    output: 'file',
  };
}

export const bulkResult = z.object({
  total: z.number(),
  skipped: z.array(z.object({ id: z.number(), reason: z.string() })),
});

export type BulkResult = z.output<typeof bulkResult>;

const selectedIds = z
  .array(field.id)
  .max(limits.bulkRows, `Select at most ${limits.bulkRows.toLocaleString('en')} rows at once`)
  .optional();

/** For a call that takes a selection but is no bulk action, such as a report on the selected rows. */
export const selectionShape = {
  ids: selectedIds,
  filter: (filter as z.ZodType<Filter, Filter>).optional(),
  except: selectedIds,
};

export function bulkEndpoint<Params = object>(
  route: `${'POST' | 'PUT' | 'DELETE'} /${string}`,
  {
    params,
    ...rest
  }: AccessRule & { summary: string; params?: z.ZodType<Params> & { shape: z.ZodRawShape } },
): BulkEndpoint<Params> {
  const input = withParams<Selection & Params>(selectionShape, params?.shape);
  return endpoint(route, { ...rest, input, output: bulkResult });
}

function withParams<Input>(shape: z.ZodRawShape, params: z.ZodRawShape | undefined): Both<Input> {
  return z.object({ ...shape, ...params }) as unknown as Both<Input>;
}

export const option = z.object({ id: z.number(), name: z.string(), detail: z.string().nullable() });
export type Option = z.output<typeof option>;

export interface LookupQuery {
  search?: string;
  /** Only this row: how a picker learns the name of the value that it starts with. */
  id?: number;
  page?: number;
}

export type LookupEndpoint<Item extends Option = Option, Params = object> = Endpoint<
  Both<LookupQuery & Params>,
  z.ZodType<Page<Item>>
>;

/** Feeds a picker. Any signed-in user may call it, and gets what lies within their scope. */
export function lookupEndpoint<Item extends Option, Params = object>(
  route: `GET /${string}`,
  definition: {
    summary: string;
    row: z.ZodType<Item>;
    params?: z.ZodType<Params> & { shape: z.ZodRawShape };
  },
): LookupEndpoint<Item, Params> {
  const shape = { search: z.string().max(200).optional(), id: field.id.optional(), page: pagingShape.page };
  return endpoint(route, {
    summary: definition.summary,
    access: 'signed-in',
    input: withParams<LookupQuery & Params>(shape, definition.params?.shape),
    output: pageOf(definition.row),
  });
}
