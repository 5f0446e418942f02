import type { BankAccount } from '@precinct/shared-api/contracts';
import type {
  BreachWorking,
  CreditNoteStatus,
  DamageRate,
  DamagesStatus,
  ExpenseStatus,
  InvoiceStatus,
  LineStatus,
  OffsetStatus,
  PayableType,
  PaymentMode,
  VoucherStatus,
} from '@precinct/shared-api/finance';
import type { TaxRounding } from '@precinct/shared-api/ledger';
import type { Generated, GeneratedAlways } from 'kysely';
import type { Versioned } from '../../platform';

type Document = Versioned & { contract_id: number; created_by: number; created_at: string };
type ToPayee = { supplier_id: number | null; payee_id: number | null };
type Taxed = { printed_gst: string | null; is_tax_cost: Generated<boolean> };

declare module '../../platform/db/tables' {
  interface Tables {
    tax_codes: Versioned & { code: string; name: string };
    tax_versions: Versioned & { tax_code_id: number; effective_date: string; rate: string };
    ap_invoices: Document &
      Taxed & {
        supplier_id: number;
        invoice_number: string;
        supplier_invoice_ref_no: string;
        status: Generated<InvoiceStatus>;
        creditor_code: string | null;
        invoice_date: string;
        due_date: string;
        tax_rounding: Generated<TaxRounding>;
        amount: string;
        gst: string;
        total: string;
        remark: string | null;
        is_opening: Generated<boolean>;
      };
    ap_invoice_lines: Versioned & {
      ap_invoice_id: number;
      line_number: number;
      line_status: Generated<LineStatus>;
      order_item_id: number;
      quantity: string;
      unit_price: string;
      tax_version_id: number;
      is_tax_chosen: boolean;
      tax_rate: string;
      account_id: number | null;
      billable_amount: string;
      billable_tax_amount: string;
      billable_total_amount: string;
    };
    payees: Versioned &
      BankAccount & {
        contract_id: number;
        name: string;
        creditor_code: string | null;
        billing_address: string | null;
        is_gst_registered: boolean;
        active: boolean;
      };
    payables: Versioned &
      ToPayee & {
        contract_id: number;
        item_type: PayableType;
        document_id: number;
        item_number: string;
        item_date: string;
        due_date: string;
        reference: string | null;
        description: string | null;
        tax: string;
        total: string;
        sign: GeneratedAlways<number>;
        allocated: Generated<string>;
        settled: Generated<string>;
        is_live: boolean;
        is_held: Generated<boolean>;
      };
    allocations: Versioned & {
      voucher_id: number | null;
      offset_id: number | null;
      payable_id: number;
      line_number: number;
      tax: string;
      total: string;
    };
    payment_vouchers: Document &
      ToPayee & {
        pv_number: string;
        status: VoucherStatus;
        pv_date: string;
        creditor_code: string | null;
        payment_mode: PaymentMode;
        cheque_number: string | null;
        cheque_date: string | null;
        pv_references: string | null;
        remark: string | null;
        amount: Generated<string>;
        gst: Generated<string>;
        total: Generated<string>;
        paid_date: string | null;
        payment_reference: string | null;
      };
    offsets: Document & {
      supplier_id: number;
      doc_no: string;
      status: OffsetStatus;
      doc_date: string;
      remark: string | null;
      amount: Generated<string>;
      tax: Generated<string>;
      total: Generated<string>;
    };
    credit_notes: Document &
      Taxed & {
        supplier_id: number;
        doc_no: string;
        status: CreditNoteStatus;
        doc_date: string;
        supplier_ref_no: string;
        remark: string | null;
        tax_rounding: TaxRounding;
        amount: string;
        tax: string;
        total: string;
      };
    credit_note_lines: Versioned & {
      credit_note_id: number;
      line_number: number;
      ap_invoice_line_id: number | null;
      item_description: string;
      fm_code_id: number | null;
      account_id: number | null;
      tax_version_id: number;
      tax_rate: string;
      item_amount: string;
      item_tax: string;
    };
    damage_rates: Versioned & Omit<DamageRate, 'id' | 'version' | 'contract_name'> & { created_at: string };
    breach_workings: Versioned & BreachWorking & { damages_id: number; is_withdrawn: Generated<boolean> };
    damages: Omit<Document, 'created_by'> & {
      /** Null: a missed SLA drafted it. */
      created_by: number | null;
      /** The supplier's user who disputed it. */
      disputed_by: number | null;
      supplier_id: number;
      ld_number: string;
      status: DamagesStatus;
      ld_date: string;
      order_id: number | null;
      fm_code_id: number | null;
      gl_code_id: number | null;
      account_id: number | null;
      assessment_id: number | null;
      total: string;
      reasons: string;
      description: string | null;
    };
    breaches: { order_id: number; damages_id: number };
    expenses: Document &
      ToPayee &
      Taxed & {
        expense_number: string;
        status: ExpenseStatus;
        expense_date: string;
        due_date: string;
        reference: string | null;
        description: string;
        fm_code_id: number | null;
        gl_code_id: number | null;
        account_id: number | null;
        tax_version_id: number;
        is_tax_chosen: boolean;
        tax_rate: string;
        amount: string;
        gst: string;
        total: string;
      };
  }
}
