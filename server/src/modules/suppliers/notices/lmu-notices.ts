import { formatCount, formatMoney } from '@precinct/shared-api';
import { sql } from 'kysely';
import { type Stored, withIds } from '../../../platform';
import { ORDER_NUMBERS } from '../documents/document-list';
import { defineLmuNotices } from './define-lmu-notices';

export const requestNotices = defineLmuNotices(
  'lmu_request',
  async ({ db }, ids) => {
    const requests = await db
      .selectFrom('lmu_requests as request')
      .innerJoin('organizations as supplier', 'supplier.id', 'request.supplier_id')
      .innerJoin('equipment', 'equipment.id', 'request.equipment_id')
      .innerJoin('properties', 'properties.id', 'request.property_id')
      .leftJoin('orders', 'orders.id', 'request.order_id')
      .selectAll('request')
      .select(['supplier.name as supplier', 'equipment_tag as lift', 'root_path as location', 'order_number'])
      .where(withIds(ids, 'request.id'))
      .execute();
    return requests.map(
      ({
        id,
        contract_id,
        property_id,
        supplier_id,
        description,
        lift,
        location,
        supplier,
        order_number,
        ...request
      }) => ({
        ids: [id],
        contract_id,
        property_id,
        supplier_id,
        state: request.status,
        page: `/v2/approval-request/${id}`,
        supplierPage: `/supplier-portal/approval-request/${id}`,
        values: {
          request_number: request.approval_request_number,
          total: formatMoney(request.total_price),
          description,
          lift,
          location,
          supplier,
          order_number,
        },
        users: { Author: [request.created_by] },
      }),
    );
  },
  {
    topic: 'Requests',
    wording: ({ request_number, lift, location, supplier, description, total, order_number }) => ({
      number: request_number,
      facts: {
        Lift: lift,
        Location: location,
        Supplier: supplier,
        Work: description,
        'Total with GST': total,
        Order: order_number,
      },
    }),
  },
);

export const defectNotices = defineLmuNotices(
  'defect',
  async ({ db }, ids) => {
    const defects = await db
      .selectFrom('defect_reports as defect')
      .innerJoin('organizations as supplier', 'supplier.id', 'defect.supplier_id')
      .innerJoin('equipment', 'equipment.id', 'defect.equipment_id')
      .innerJoin('properties', 'properties.id', 'defect.property_id')
      .selectAll('defect')
      .select(['supplier.name as supplier', 'equipment_tag as lift', 'root_path as location'])
      .where(withIds(ids, 'defect.id'))
      .execute();
    return defects.map(
      ({
        id,
        contract_id,
        property_id,
        supplier_id,
        defect_number,
        finding,
        severity,
        lift,
        location,
        supplier,
        ...defect
      }) => ({
        ids: [id],
        contract_id,
        property_id,
        supplier_id,
        state: defect.status,
        page: `/v2/defect-report/${id}`,
        supplierPage: `/supplier-portal/defect-report/${id}`,
        values: { defect_number, finding, severity, lift, location, supplier },
        users: { Author: [defect.created_by] },
      }),
    );
  },
  {
    topic: 'Defects',
    wording: ({ defect_number, lift, location, supplier, severity, finding }) => ({
      number: defect_number,
      facts: { Lift: lift, Location: location, Supplier: supplier, Severity: severity, Finding: finding },
    }),
  },
);

export const documentNotices = defineLmuNotices(
  'incoming_document',
  async ({ db }, ids) => {
    const documents = await db
      .selectFrom('incoming_documents as document')
      .innerJoin('organizations as supplier', 'supplier.id', 'document.supplier_id')
      .selectAll('document')
      .select(['supplier.name as supplier', ORDER_NUMBERS.as('order_number')])
      .select(
        sql<(number | null)[]>`array(
          select distinct fm_officer_id from incoming_document_lines line join orders on orders.id = line.order_id
          where incoming_document_id = document.id
        )`.as('officer_ids'),
      )
      .where(withIds(ids, 'document.id'))
      .execute();
    return documents.map(
      ({
        id,
        contract_id,
        property_id,
        supplier_id,
        document_type,
        document_number,
        order_number,
        supplier,
        ...document
      }) => ({
        ids: [id],
        contract_id,
        property_id,
        supplier_id,
        state: document.status,
        page: `/v2/incoming-documents/${id}`,
        supplierPage: `/supplier-portal/documents/${id}`,
        values: {
          document_type,
          document_number,
          order_number,
          supplier,
          total: formatMoney(document.total_price),
        },
        users: { 'Person in charge': document.officer_ids, Author: [document.created_by] },
      }),
    );
  },
  {
    topic: 'Documents',
    triggers: ['dorj_endorsed', 'document_rejected'],
    wording: ({ document_type, document_number, order_number, supplier, total }) => ({
      number: document_number,
      facts: {
        Document: `${document_type} ${document_number}`,
        Supplier: supplier,
        Order: order_number,
        'Total with GST': total,
      },
    }),
  },
);

export function batchOutcome({ taken_count, repeated_count, batch_error_count }: Stored<'batches'>): string {
  const others = [
    repeated_count > 0 && `${repeated_count} repeated`,
    batch_error_count > 0 && formatCount(batch_error_count, ['error', 'errors']),
  ];
  return [`${taken_count} taken`, ...others].filter(Boolean).join(', ');
}

export const batchNotices = defineLmuNotices(
  'batch',
  async ({ db }, ids) => {
    const batches = await db
      .selectFrom('batches')
      .innerJoin('organizations as supplier', 'supplier.id', 'batches.supplier_id')
      .selectAll('batches')
      .select('supplier.name as supplier')
      .where(withIds(ids, 'batches.id'))
      .execute();
    return batches.map((batch) => ({
      ids: [batch.id],
      contract_id: batch.contract_id,
      property_id: null,
      supplier_id: batch.supplier_id,
      state: `${batch.status} ${batch.corrected_by_id}`,
      page: `/v2/batch-submission-summary/${batch.id}`,
      supplierPage: `/supplier-portal/batch-submission-summary/${batch.id}`,
      values: {
        batch_number: batch.batch_no,
        file_name: batch.file_name,
        outcome: batchOutcome(batch),
        supplier: batch.supplier,
      },
      users: { Author: [batch.created_by] },
    }));
  },
  {
    topic: 'Documents',
    wording: ({ batch_number, file_name, outcome, supplier }) => ({
      number: batch_number,
      facts: { Supplier: supplier, File: file_name, Outcome: outcome },
    }),
  },
);
