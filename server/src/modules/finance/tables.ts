import type { InvoiceStatus } from '@precinct/shared-api/finance';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    tax_codes: Versioned & { code: string; name: string };
    tax_versions: Versioned & { tax_code_id: number; effective_date: string; rate: string };
    ap_invoices: Versioned & {
      contract_id: number;
      supplier_id: number;
      invoice_number: string;
      supplier_invoice_ref_no: string;
      status: Generated<InvoiceStatus>;
      creditor_code: string | null;
      invoice_date: string;
      due_date: string;
      amount: string;
      gst: string;
      total: string;
      remark: string | null;
      created_by: number;
      created_at: string;
    };
    ap_invoice_lines: Versioned & {
      ap_invoice_id: number;
      line_number: number;
      order_item_id: number;
      quantity: string;
      unit_price: string;
      tax_version_id: number;
      tax_rate: string;
      billable_amount: string;
      billable_tax_amount: string;
      billable_total_amount: string;
    };
  }
}
