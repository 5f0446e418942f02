import { chargedDamagesList } from '../../finance';
import { claimList } from '../claims/claim-list';
import {
  anyOf,
  type DashboardFigure,
  type Filter,
  type OutputOf,
  type Permission,
} from '@precinct/shared-api';
import { workingOrderStatuses } from '@precinct/shared-api/orders';
import {
  editableRequestStatuses,
  type PaymentStatus,
  supplierAccountApi,
} from '@precinct/shared-api/suppliers';
import { type Context, type Figure, holds, type Route, route } from '../../../platform';
import { batchList } from '../batches/batch-lists';
import { defectList } from '../defects/defect-reports';
import { documentList } from '../documents/document-list';
import { requestList } from '../requests/request-list';
import { invoiceList, partList, paymentList } from './account-lists';
import { remittanceAdvice } from './remittance-advice';

const inStatus = (label: string, ...statuses: string[]): Figure => ({
  label,
  filter: { status: anyOf(statuses) },
});
const unpaid = (...statuses: PaymentStatus[]): Filter => ({ payment_status: anyOf(statuses) });
const IS_TRUE = { type: 'boolean', value: true } as const;

const OWED: Figure[] = [
  { label: 'Owed to you', filter: unpaid('Due for payment', 'In payment', 'Part paid') },
  {
    label: 'Of that, overdue',
    filter: { ...unpaid('Due for payment', 'In payment', 'Part paid'), is_overdue: IS_TRUE },
  },
  { label: 'Being checked', filter: unpaid('Being checked') },
];

async function summary(
  ctx: Context,
  params: { contract_id?: number },
): Promise<OutputOf<typeof supplierAccountApi.summary>> {
  const ifHeld = async (
    permission: Permission,
    read: () => Promise<DashboardFigure[]>,
  ): Promise<DashboardFigure[]> => (ctx.actor.isSupplier && holds(ctx.actor, permission) ? read() : []);
  return {
    owed: await ifHeld('supplier_account:read', () => invoiceList.figures(ctx, params, OWED, 'outstanding')),
    damages: await ifHeld('supplier_account:read', () =>
      chargedDamagesList.figures(ctx, params, [
        inStatus('Damages to be deducted', 'Issued'),
        inStatus('Damages in dispute', 'Disputed'),
      ]),
    ),
    claims: await ifHeld('maintenance_claim:read', () =>
      claimList.figures(ctx, params, [inStatus('Claims not yet decided', 'Submitted')]),
    ),
    requests: await ifHeld('lmu_approval_request:read', () =>
      requestList.figures(ctx, params, [
        inStatus('Drafted or rejected', ...editableRequestStatuses),
        inStatus('Waiting for approval', 'Submitted'),
        {
          label: 'Approved, to be delivered',
          filter: { order_status: anyOf([...workingOrderStatuses, 'Completed']) },
        },
      ]),
    ),
    defects: await ifHeld('lmu_defect_report:read', () =>
      defectList.figures(ctx, params, [inStatus('Defects without a request', 'Open')]),
    ),
    documents: await ifHeld('incoming_documents:read', () =>
      documentList.figures(ctx, params, [
        inStatus('Waiting for review', 'Draft'),
        { label: 'Rejected, not sent again', filter: { needs_resending: IS_TRUE } },
      ]),
    ),
    batches: await ifHeld('batch_submission:read', () =>
      batchList.figures(ctx, params, [
        { label: 'Batches to correct', filter: { needs_correction: IS_TRUE } },
      ]),
    ),
  };
}

export const accountRoutes: Route[] = [
  route(supplierAccountApi.invoices, invoiceList.page),
  route(supplierAccountApi.exportInvoices, invoiceList.export),
  route(supplierAccountApi.payments, paymentList.page),
  route(supplierAccountApi.exportPayments, paymentList.export),
  route(supplierAccountApi.parts, partList.page),
  route(supplierAccountApi.exportParts, partList.export),
  route(supplierAccountApi.remittance, remittanceAdvice),
  route(supplierAccountApi.summary, summary),
];
