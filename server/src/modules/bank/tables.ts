import type {
  AccountChange,
  BankTransaction,
  Fate,
  PaymentFileRow,
  TransferMode,
} from '@precinct/shared-api/bank';
import type { BankAccount } from '@precinct/shared-api/contracts';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';

type OfCompany = Versioned & { company_id: number };

declare module '../../platform/db/tables' {
  interface Tables {
    account_changes: Versioned &
      BankAccount & {
        contract_id: number;
        vendor_linking_id: number | null;
        payee_id: number | null;
        status: AccountChange['status'];
        old_account: string | null;
        new_account: string | null;
        requested_by: number;
        requested_at: string;
        decided_by: number | null;
        decided_at: string | null;
        remark: string | null;
      };
    payment_files: OfCompany & {
      file_name: string;
      bulk_reference: string;
      status: PaymentFileRow['status'];
      mode: TransferMode;
      account_name: string;
      account_number: string;
      bank_company_id: string | null;
      creation_date: string;
      value_date: string;
      payment_count: number;
      total: string;
      hash: string;
      created_by: number;
      created_at: string;
    };
    transfers: Versioned & {
      payment_file_id: number;
      contract_id: number;
      voucher_id: number;
      pv_number: string;
      payee_name: string;
      bank_bic: string;
      bank_account_number: string;
      remittance: string;
      amount: string;
      fate: Fate;
      reason: string | null;
    };
    paynow_codes: Versioned & {
      contract_id: number;
      reference: string;
      description: string;
      amount: string | null;
      expiry_date: string | null;
      payee_name: string;
      payload: string;
      created_by: number;
      created_at: string;
    };
    receipts: Versioned & {
      contract_id: number;
      qr_id: number;
      received_date: string;
      amount: string;
      payer: string | null;
      journal_id: number | null;
      notification_id: number | null;
      transaction_id: number | null;
    };
    webhook_secrets: { company_id: number; sealed_secret: string };
    bank_notifications: OfCompany & {
      notification_id: string;
      received_at: string;
      direction: 'Credit' | 'Debit';
      amount: string;
      business_date: string;
      counterparty: string | null;
      text: string | null;
      is_paynow: boolean;
      qr_id: number | null;
      voucher_id: number | null;
      note: string | null;
    };
    bank_statements: OfCompany & {
      statement_number: string;
      closing_date: string;
      opening_balance: string | null;
      closing_balance: string | null;
      imported_by: number;
      imported_at: string;
    };
    bank_transactions: OfCompany & {
      statement_id: number;
      bank_reference: string | null;
      booking_date: string;
      amount: string;
      counterparty: string | null;
      reference: string | null;
      text: string | null;
      status: Generated<BankTransaction['status']>;
      voucher_id: number | null;
      payment_file_id: number | null;
      qr_id: number | null;
      note: string | null;
    };
  }
}
