import type { Permission } from '@precinct/shared-api';
import type { AttachmentOwnerKey } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { type Place, whyNoneAllowed } from '../access/authorize';
import type { Context } from '../context';
import { refuse } from '../errors';
import type { RecordTable } from '../records/write-records';

export interface OwnerRecord extends Place {
  time_zone: string;
  /** Why this user can no longer change the record's attachments. */
  whyLocked?: string;
  /** The same for writing in its activity log. */
  whyLogLocked?: string;
  /** The same for its remarks of a type, if they have other rules than its attachments. */
  whyRemarkLocked?: (remarkType: string) => string | undefined;
}

/** A kind of record that can have attachments, remarks and an activity log. Its table's name is the `attachable_type`. */
export interface AttachmentOwner {
  table: RecordTable;
  /** Reads the record through its scope, so it gives 404 to someone who may not see it. */
  find: (ctx: Context, id: number) => Promise<OwnerRecord>;
  /** Of several, any one will do. */
  changePermission: Permission | Permission[];
  /** What it takes to write in its activity log by hand. */
  logPermission?: Permission;
  /** When given, each attachment must have one of these types. */
  types?: readonly string[];
}

export function ownerKind({ services }: Context, type: string): AttachmentOwner {
  const kind = services.attachmentOwners.find(({ table }) => table === type);
  return (
    kind ??
    refuse(`Attachments belong to one of: ${services.attachmentOwners.map(({ table }) => table).join(', ')}`)
  );
}

export function findOwner(ctx: Context, key: AttachmentOwnerKey): Promise<OwnerRecord> {
  return ownerKind(ctx, key.attachable_type).find(ctx, key.attachable_id);
}

export interface WorkItem {
  work_item_type: string;
  work_item_id: number;
}

export function findWorkItem(ctx: Context, { work_item_type, work_item_id }: WorkItem): Promise<OwnerRecord> {
  return ownerKind(ctx, work_item_type).find(ctx, work_item_id);
}

/** Its status then stays as it is read here until the transaction ends. */
export async function lockWorkItem(ctx: Context, item: WorkItem): Promise<OwnerRecord> {
  const { table } = ownerKind(ctx, item.work_item_type);
  await sql`select from ${sql.table(table)} where id = ${item.work_item_id} for no key update`.execute(
    ctx.db,
  );
  return findWorkItem(ctx, item);
}

export function whyNotChangedBy(ctx: Context, type: string, record: OwnerRecord): string | undefined {
  return whyNoneAllowed(ctx.actor, [ownerKind(ctx, type).changePermission].flat(), record);
}

export async function findOwnerToChange(ctx: Context, key: AttachmentOwnerKey): Promise<OwnerRecord> {
  const owner = await findOwner(ctx, key);
  const reason = whyNotChangedBy(ctx, key.attachable_type, owner) ?? owner.whyLocked;
  return reason ? refuse(reason) : owner;
}
