import * as z from 'zod';
import { column, field } from '../core';

// The columns and inputs with which the records of this area say where they belong.

export const recordColumns = { id: column.id(), version: column.number() };

export const contractColumns = {
  ...recordColumns,
  contract_id: column.id(),
  contract_name: column.text('Contract'),
};

/** A master row belongs to the installation, and has no contract. */
export const ownerColumns = {
  ...recordColumns,
  contract_id: column.id().nullable(),
  is_master: column.boolean('Master'),
};

export const locationColumns = {
  ...contractColumns,
  property_id: column.id(),
  lft: column.text(),
  property_name: column.text('Location'),
  root_path: column.text('Full location'),
};

export const nodeColumns = {
  parent_id: column.id().nullable(),
  name: column.text('Name'),
  /** The names from the root down. */
  path: column.text('Path'),
};

export const inContract = z.object({ contract_id: field.id });
export const byContract = inContract.partial();
export const byProperty = byContract.extend({ property_id: field.id.optional() });
export const byOwner = byContract.extend({ is_master: z.boolean().optional() });

/** Left out, the record is a master. */
export const ownerInput = { contract_id: field.optional(field.id) };

/** A list's params for its master rows. Naming `contract_id` keeps the header's contract from limiting them. */
export const MASTERS = { contract_id: undefined, is_master: true } as const;

/** How many records a copy added, and how many it left out because they were there already. */
export const copied = z.object({ added: z.number(), skipped: z.number() });
export type Copied = z.output<typeof copied>;
