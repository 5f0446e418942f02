import type {
  Account,
  AccountPurpose,
  ExportFrequency,
  JournalSource,
  MasterAccount,
  NavisionSetting,
  PostingRule,
  PostingType,
  TaxRounding,
} from '@precinct/shared-api/ledger';
import type { PostingStatus } from '@precinct/shared-api/finance';
import type { Generated } from 'kysely';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    books: Versioned & {
      company_id: number;
      tax_rounding: TaxRounding;
      tax_tolerance: string;
      closed_through: string | null;
      bank_account_name: string | null;
      bank_account_number: string | null;
      bank_company_id: string | null;
      paynow_uen: string | null;
    };
    accounts: Versioned & Omit<Account, 'id' | 'version' | 'company_name' | 'balance'>;
    master_accounts: Versioned &
      Pick<MasterAccount, 'name' | 'description' | 'account_type'> & { purpose: AccountPurpose | null };
    contract_accounts: Versioned & {
      contract_id: number;
      company_id: number;
      account_id: number;
      master_gl_account_id: number | null;
      fm_code_id: number | null;
      service_category_id: number | null;
    };
    transaction_types: Versioned & { name: string };
    account_names: Versioned & { name: string; master_gl_account_id: number; follows_line: boolean };
    posting_rules: Versioned &
      Pick<PostingRule, 'contract_id' | 'txn_description' | 'tax_on' | 'txn_account_type' | 'remark'> & {
        posting_type: PostingType;
        transaction_type_id: number;
        debit_name_id: number;
        credit_name_id: number;
      };
    export_file_names: Versioned & { name: string };
    export_settings: Versioned &
      Omit<NavisionSetting, 'id' | 'version' | 'contract_name' | 'file_name'> & {
        frequency: Generated<ExportFrequency>;
        run_day: Generated<number>;
        run_hour: Generated<number>;
        next_run_at: string | null;
        last_run_at: string | null;
        last_result: string | null;
      };
    exports: Versioned & {
      contract_id: number;
      prefix: string;
      status: 'Exported' | 'Posted';
      total: string;
      created_by: number | null;
      created_at: string;
      posted_at: string | null;
    };
    export_files: {
      id: Generated<number>;
      export_id: number;
      kind: 'Headers' | 'Lines';
      file_name: string;
      row_count: number;
      content: string;
    };
    journals: Versioned & {
      contract_id: number;
      company_id: number;
      journal_number: string;
      source_type: JournalSource;
      document_id: number | null;
      document_number: string | null;
      reference: string | null;
      payee_name: string | null;
      document_date: string;
      posting_date: string;
      due_date: string | null;
      description: string;
      txn_code: string | null;
      /** Its payables are exported against the payee's creditor code. */
      is_by_vendor: Generated<boolean>;
      posting_status: PostingStatus;
      total: string;
      reverses_id: number | null;
      export_id: number | null;
      created_by: number | null;
      created_at: string;
    };
    journal_lines: Versioned & {
      journal_id: number;
      line_number: number;
      account_id: number;
      description: string;
      fm_code_id: number | null;
      payable_id: number | null;
      /** A debit is positive. */
      amount: string;
    };
  }
}
