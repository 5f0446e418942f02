import * as z from 'zod';
import { byContract } from '../contracts/places';
import { column, endpoint, exportEndpoint, field, listEndpoint, timelineEntry } from '../core';
import { fileLink, uploads } from '../platform/attachments';
import { breachWorking } from './breaches';
import { damagesStatuses } from './damages';

const PATH = '/api/supplier-portal/damages';

const row = z.object({
  id: column.id(),
  contract_id: column.id(),
  contract_name: column.text('Contract'),
  ld_number: column.text('Notice no.'),
  status: column.status('Status', damagesStatuses),
  ld_date: column.date('Date'),
  reasons: column.text('Reason'),
  order_id: column.id().nullable(),
  order_number: column.text('Order no.').nullable(),
  total: column.money('Total'),
  outstanding: column.money('To deduct').nullable(),
  time_zone: column.text(),
});

const detail = row.extend({
  description: z.string().nullable(),
  working: breachWorking.nullable(),
  /** Null: the caller can dispute it. */
  why_not_disputed: z.string().nullable(),
  /** The files that the caller's company sent with its dispute. */
  evidence: z.array(fileLink),
  timeline: z.array(timelineEntry),
});

export type ChargedDamagesRow = z.output<typeof row>;
export type ChargedDamages = z.output<typeof detail>;

const access = 'supplier_account:read';

const list = listEndpoint(`GET ${PATH}`, {
  noun: ['notice of damages', 'notices of damages'],
  access,
  row,
  params: byContract,
  defaultSort: { column: 'id', direction: 'desc' },
});

/** The damages that have been issued to the caller's company. For anyone but a supplier there are none. */
export const chargedDamagesApi = {
  list,
  export: exportEndpoint(list),
  get: endpoint(`GET ${PATH}/{id}`, {
    summary: "Read damages that were issued to the caller's company, with their working",
    access,
    input: field.byId,
    output: detail,
  }),
  pdf: endpoint(`GET ${PATH}/{id}/pdf`, {
    summary: "Print a notice of damages that was issued to the caller's company",
    access,
    input: field.byId,
    output: 'file',
  }),
  dispute: endpoint(`POST ${PATH}/{id}/dispute`, {
    summary: 'Dispute damages, once. Nothing is deducted until the estate upholds them',
    access: 'supplier_account:allow_dispute_damages',
    input: z.object({ id: field.id, reason: field.text(2000), files: uploads.default([]) }),
    output: detail,
  }),
};
