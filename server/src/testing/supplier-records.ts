import type { InputOf } from '@precinct/shared-api';
import { approvalRoutesApi } from '@precinct/shared-api/approvals';
import { equipmentApi } from '@precinct/shared-api/contracts';
import {
  batchesApi,
  type BatchFileType,
  incomingDocumentsApi,
  type IncomingVerdict,
  type LmuRequest,
  lmuRequestsApi,
} from '@precinct/shared-api/suppliers';
import { zipSync } from 'fflate';
import { unique } from './records';
import { TODAY } from './stores';
import type { TestApi } from './use-precinct';

type RequestInput = InputOf<typeof lmuRequestsApi.create>;

/** A lift with no history, where the contract's first asset stands unless a place is given. */
export async function addLift(api: TestApi, contract_id = api.ids.contract.lifts, property_id?: number) {
  const like = await api.db
    .selectFrom('equipment')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .orderBy('id')
    .executeTakeFirstOrThrow();
  return api.as('admin').call(equipmentApi.create, {
    contract_id,
    property_id: property_id ?? like.property_id,
    equipment_group_id: like.equipment_group_id,
    equipment_tag: unique('LIFT'),
    name: 'Lift',
    custom_fields: like.custom_fields,
  });
}

/** Makes Harbourside Estate a lift contract, for tests that need its budget or its zones. */
export async function openHarbourToLmu(api: TestApi) {
  const contract_id = api.ids.contract.harbour;
  const changed = await api.db
    .updateTable('contracts')
    .set({ kind: 'Lift' })
    .where('id', '=', contract_id)
    .where('kind', '!=', 'Lift')
    .returning('id')
    .execute();
  if (changed.length === 0) return;
  const { id: role_id } = await api.db
    .selectFrom('roles')
    .select('id')
    .where('name', '=', 'FM Officer')
    .executeTakeFirstOrThrow();
  await api.as('admin').call(approvalRoutesApi.create, {
    contract_id,
    document_type: 'LMU Request',
    name: 'Repairs',
    levels: [{ role_id, finance_limit: null }],
  });
}

/** Brightline's fan is 320.00, its light panel 90.00 and its intercom 240.00. */
export const requestLine = ({ ids }: TestApi, code: string, quantity = '1', terms = {}) => ({
  sor_item_id: ids.rate(code, 'lifts'),
  quantity,
  ...terms,
});

/** Brightline asks for a fan and two light panels, 500.00 in all. */
export async function addRequest(api: TestApi, changes?: Partial<RequestInput>, by = 'supplier') {
  return api.as(by).call(lmuRequestsApi.create, {
    equipment_id: changes?.equipment_id ?? (await addLift(api)).id,
    description: 'Replace the fan and two panels',
    line_items: [requestLine(api, 'LE-001'), requestLine(api, 'LE-002', '2')],
    status: 'Submitted',
    ...changes,
  });
}

export async function addApprovedRequest(...given: Parameters<typeof addRequest>) {
  const { id } = await addRequest(...given);
  const request = await given[0].as('officer').call(lmuRequestsApi.setStatus, { id, status: 'Approved' });
  return request as LmuRequest & { order_id: number; order_number: string };
}

type Line = Omit<InputOf<typeof incomingDocumentsApi.create>['lines'][number], 'order_item_id'>;

/** `lines` follow the order's, and a gap leaves one out. Left out, it is the whole order. */
export async function documentInput(
  api: TestApi,
  order_id: number,
  document_type: 'DORJ' | 'Invoice',
  lines?: (Line | undefined)[],
) {
  const { items } = await api.as('admin').call(incomingDocumentsApi.openLines, { order_id, document_type });
  return {
    order_id,
    document_type,
    document_number: unique(document_type),
    lines: items.flatMap(({ order_item_id, quantity }, at) => {
      const line = lines ? lines[at] : { quantity };
      return line ? { order_item_id, ...line } : [];
    }),
  };
}

export const addDocument = async (...given: Parameters<typeof documentInput>) =>
  given[0].as('supplier').call(incomingDocumentsApi.create, await documentInput(...given));

export async function review(api: TestApi, { id }: { id: number }, ...statuses: IncomingVerdict[]) {
  for (const status of statuses)
    await api.as('officer').call(incomingDocumentsApi.setStatus, { ids: [id], status, remark: 'Seen' });
  return api.as('officer').call(incomingDocumentsApi.get, { id });
}

export const batchInput = ({ ids }: TestApi, file_type: BatchFileType, file_import: File) => ({
  contract_id: ids.contract.lifts,
  file_type,
  file_import,
});

export const sendBatch = (...given: Parameters<typeof batchInput>) =>
  given[0].as('supplier').call(batchesApi.submit, batchInput(...given));

/** Each row is a number, an order, a rate and a quantity. */
export const dorjCsv = (...rows: [string, string, string, string][]) =>
  ['DORJ number,WO number,SOR code,Quantity,DORJ date', ...rows.map((row) => [...row, TODAY].join(','))].join(
    '\n',
  );

export const zipFile = (files: Record<string, string | Uint8Array>, name = 'files.zip') =>
  new File(
    [
      new Uint8Array(
        zipSync(
          Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])),
        ),
      ),
    ],
    name,
  );
