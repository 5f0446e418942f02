import type { RemoteDefinition } from '@precinct/shared-api/federation';
import { invoicePages, invoiceParts } from './ap-invoices/pages';
import { approvalPages } from './approvals/pages';
import { bankPages } from './bank/pages';
import { budgetPages } from './budgets/pages';
import { claimPages, claimParts } from './claims/pages';
import { creditNotePages } from './credit-notes/pages';
import { damagesPages, damagesParts } from './damages/pages';
import { expensePages } from './expenses/pages';
import { incomingPages, incomingParts } from './incoming/pages';
import { ledgerPages } from './ledger/pages';
import { offsetPages } from './offsets/pages';
import { taxPages } from './tax/pages';
import { voucherPages } from './vouchers/pages';

export default {
  title: 'Finance',
  pages: [
    ...approvalPages,
    ...incomingPages,
    ...claimPages,
    ...invoicePages,
    ...voucherPages,
    ...creditNotePages,
    ...offsetPages,
    ...damagesPages,
    ...expensePages,
    ...taxPages,
    ...bankPages,
    ...ledgerPages,
    ...budgetPages,
  ],
  parts: [...incomingParts, ...invoiceParts, ...claimParts, ...damagesParts],
} satisfies RemoteDefinition;
