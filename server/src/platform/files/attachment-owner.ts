import type { Permission } from '@precinct/shared-api';
import type { AttachmentOwnerKey } from '@precinct/shared-api/platform';
import { authorize, type Place } from '../access/authorize';
import type { Context } from '../context';
import { refuse } from '../errors';
import type { RecordTable } from '../records/write-records';

export interface OwnerRecord extends Place {
  time_zone: string;
  /** Why this user can no longer change the record's attachments. */
  whyLocked?: string;
}

/** A kind of record that can have attachments. Its table's name is the `attachable_type`. */
export interface AttachmentOwner {
  table: RecordTable;
  /** Reads the record through its scope, so it gives 404 to someone who may not see it. */
  find: (ctx: Context, id: number) => Promise<OwnerRecord>;
  changePermission: Permission;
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

export async function findOwnerToChange(ctx: Context, key: AttachmentOwnerKey): Promise<OwnerRecord> {
  const owner = await findOwner(ctx, key);
  authorize(ctx.actor, ownerKind(ctx, key.attachable_type).changePermission, owner);
  return owner.whyLocked ? refuse(owner.whyLocked) : owner;
}
