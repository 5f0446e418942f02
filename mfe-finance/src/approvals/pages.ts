import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

const QUICK_APPROVALS = '/approvals/home';
const loadVoucher: PageDefinition['load'] = () => import('../vouchers/VoucherPage');

interface Queue extends Pick<PageDefinition, 'access' | 'load'> {
  path: string;
  /** In the singular. */
  title: string;
  icon: string;
  loadDocument: PageDefinition['load'];
}

const queues: Queue[] = [
  {
    path: '/approvals/fm-payment-vouchers',
    title: 'FM voucher approval',
    access: 'payment_voucher:read',
    icon: 'building',
    load: () => import('./queues/FmVoucherQueuePage'),
    loadDocument: loadVoucher,
  },
  {
    path: '/approvals/lm-payment-vouchers',
    title: 'LM voucher approval',
    access: 'payment_voucher:read',
    icon: 'lift',
    load: () => import('./queues/LmVoucherQueuePage'),
    loadDocument: loadVoucher,
  },
  {
    path: '/approvals/credit-note',
    title: 'Credit note approval',
    access: 'credit_note:read',
    icon: 'restore',
    load: () => import('./queues/CreditNoteQueuePage'),
    loadDocument: () => import('../credit-notes/CreditNotePage'),
  },
  {
    path: '/approvals/offset-documents',
    title: 'Offset approval',
    access: 'offset_document:read',
    icon: 'replace',
    load: () => import('./queues/OffsetQueuePage'),
    loadDocument: () => import('../offsets/OffsetPage'),
  },
];

export const approvalPages: PageDefinition[] = [
  {
    paths: [QUICK_APPROVALS],
    title: 'Quick approvals',
    access: 'signed-in',
    menu: { group: menuGroups.approvals, order: 0, icon: 'check' },
    load: () => import('./QuickApprovalsPage'),
  },
  {
    paths: ['/approvals/payment-vouchers/:id'],
    title: 'Voucher approval',
    access: 'payment_voucher:read',
    parent: QUICK_APPROVALS,
    load: loadVoucher,
  },
  ...queues.flatMap(({ path, title, access, icon, load, loadDocument }, at): PageDefinition[] => [
    {
      paths: [path],
      title: `${title}s`,
      access,
      menu: { group: menuGroups.approvals, order: 20 + at, icon },
      load,
    },
    { paths: [`${path}/:id`], title, access, parent: path, load: loadDocument },
  ]),
];
