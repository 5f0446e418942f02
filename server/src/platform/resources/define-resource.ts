import type {
  Action,
  BulkResult,
  Endpoint,
  Resource,
  Row,
  Selection,
  SetActiveEndpoint,
} from '@precinct/shared-api';
import type * as z from 'zod';
import type { Actor } from '../access/actor';
import type { Context } from '../context';
import { refuse } from '../errors';
import { type Route, route } from '../http/route';
import type { List } from '../lists/define-list';
import { deleteRecords } from '../records/delete-records';
import { changesTo } from '../records/sync-parts';
import { lockRecord, type RecordTable, saveRecord } from '../records/write-records';
import { type Owner, whyNotChanged } from './owners';
import { disableRecords, enableRecords } from './set-active';

interface ResourceRules<Item, Detail, Params, Input, Place> {
  table: RecordTable;
  list: List<Item, Params>;
  /** Where the record will belong. It gives 404 if the input names a place outside the actor's scope. */
  locate: (ctx: Context, input: Input) => Promise<Place>;
  /** Checks the resource's own rules and writes it. Left out, the input is stored as it is. */
  save?: (ctx: Context, input: Input, before: Item | undefined, place: Place) => Promise<Row>;
  detail?: (ctx: Context, row: Item) => Promise<Detail>;
  remove?: (ctx: Context, rows: Item[]) => Promise<BulkResult>;
  /** Replaces the usual check of the resource's permissions. */
  whyNot?: (actor: Actor, action: Action, place: Place | Item) => string | undefined;
}

export interface ResourceOperations<Detail, Create extends z.ZodObject> {
  routes: Route[];
  get: (ctx: Context, key: Row) => Promise<Detail>;
  /** Takes what a caller of the API may send, and fills in the defaults. */
  create: (ctx: Context, input: z.input<Create>) => Promise<Detail>;
  /** For an import's row: adds the record, or changes the values that are given of the one that exists. */
  merge: (
    ctx: Context,
    existing: Row | undefined,
    values: Partial<z.output<Create>>,
  ) => Promise<'created' | 'updated' | 'unchanged'>;
  deleteOne: (ctx: Context, key: Row) => Promise<Row>;
}

/** The list, export, read, create, update and delete of a plain resource, each under its scope and permissions. */
export function defineResource<
  Shown extends Row,
  Item extends Shown,
  Detail,
  Params,
  Create extends z.ZodObject,
  Place extends Owner,
>(
  api: Omit<Resource<Shown, Detail, Params>, 'create' | 'update'> & {
    create: Endpoint<Create, z.ZodType<Detail>>;
    update: Endpoint<z.ZodObject, z.ZodType<Detail>>;
    setActive?: SetActiveEndpoint<NoInfer<Params>>;
  },
  rules: ResourceRules<Item, NoInfer<Detail>, NoInfer<Params>, z.output<Create>, Place>,
): ResourceOperations<Detail, Create> & { list: List<Item, Params> } {
  type Input = z.output<Create>;
  const { table, list, locate } = rules;
  const whyNot =
    rules.whyNot ??
    ((actor, action, place): string | undefined => whyNotChanged(actor, api, action, place as Owner));
  const rowOf = (ctx: Context, { id }: Row): Promise<Item> => list.one(ctx, { id } as Row & Params);

  function allow({ actor }: Context, action: Action, place: Place | Item): void {
    const reason = whyNot(actor, action, place);
    if (reason) refuse(reason);
  }

  async function get(ctx: Context, key: Row): Promise<Detail> {
    const row = await rowOf(ctx, key);
    return rules.detail ? rules.detail(ctx, row) : (row as unknown as Detail);
  }

  async function write(ctx: Context, input: Input, before?: Item): Promise<Row> {
    const place = await locate(ctx, input);
    allow(ctx, before ? 'update' : 'create', place);
    if (rules.save) return rules.save(ctx, input, before, place);
    return saveRecord(ctx, table, { ...input, contract_id: place.contract_id ?? undefined }, before);
  }

  async function update(ctx: Context, { id, version, ...details }: Row & { version?: number }): Promise<Row> {
    allow(ctx, 'update', await rowOf(ctx, { id }));
    await lockRecord(ctx, table, { id, version });
    const before = await rowOf(ctx, { id });
    const fixed = Object.fromEntries(api.fixedKeys.map((key) => [key, before[key as keyof Item]]));
    return write(ctx, { ...details, ...fixed } as Input, before);
  }

  function remove(ctx: Context, selection: Selection & Params): Promise<BulkResult> {
    return list.bulk(ctx, selection, {
      whyNot: (row) => whyNot(ctx.actor, 'delete', row),
      run: (rows) => rules.remove?.(ctx, rows) ?? deleteRecords(ctx, table, rows),
    });
  }

  function parse(values: unknown): Input {
    const { data, error } = api.create.input.safeParse(values);
    const [issue] = error?.issues ?? [];
    return data ?? refuse(issue?.message ?? '', String(issue?.path[0]));
  }

  async function merge(
    ctx: Context,
    existing: Row | undefined,
    values: object,
  ): Promise<'created' | 'updated' | 'unchanged'> {
    if (!existing) return write(ctx, parse(values)).then(() => 'created');
    const stored = (await get(ctx, existing)) as object;
    const changes = changesTo(stored, values);
    if (Object.keys(changes).length === 0) return 'unchanged';
    await update(ctx, { ...parse({ ...stored, ...changes }), id: existing.id });
    return 'updated';
  }

  function setActive(ctx: Context, input: Selection & Params & { active: boolean }): Promise<BulkResult> {
    return list.bulk(ctx, input, {
      whyNot: (row) => whyNot(ctx.actor, 'update', row),
      run: (rows) =>
        input.active
          ? enableRecords(ctx, rows, (row) => merge(ctx, row, { active: true }))
          : disableRecords(ctx, table, rows),
    });
  }

  return {
    list,
    get,
    create: async (ctx, input) => get(ctx, await write(ctx, parse(input))),
    merge,
    async deleteOne(ctx, { id }) {
      await remove(ctx, { ids: [id] } as Selection & Params);
      return { id };
    },
    routes: [
      route(api.list, list.page),
      route(api.export, list.export),
      route(api.get, get),
      route(api.create as Endpoint<z.ZodObject, z.ZodType<Detail>>, async (ctx, input) =>
        get(ctx, await write(ctx, input as Input)),
      ),
      route(api.update, async (ctx, input) => get(ctx, await update(ctx, input as unknown as Row))),
      route(api.delete, remove),
      ...(api.setActive ? [route(api.setActive, setActive)] : []),
    ],
  };
}
