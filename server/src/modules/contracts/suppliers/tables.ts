import type { ContractStatus } from '@precinct/shared-api/contracts';
import type { Generated } from 'kysely';
import type { Versioned } from '../../../platform';

type OfSupplierContract = Versioned & { contract_id: number; supplier_contract_id: number };

declare module '../../../platform/db/tables' {
  interface Tables {
    vendor_linkings: Versioned & {
      contract_id: number;
      supplier_id: number;
      payment_term_days: Generated<number>;
      billing_address: string | null;
      finance_email: string | null;
      bank_name: string | null;
      bank_bic: string | null;
      bank_account_name: string | null;
      bank_account_number: string | null;
      active: Generated<boolean>;
    };
    creditor_codes: Versioned & {
      contract_id: number;
      vendor_linking_id: number;
      creditor_code: string;
      effective_date: string | null;
    };
    supplier_contracts: Versioned & {
      contract_id: number;
      supplier_id: number;
      vendor_linking_id: number;
      code: string;
      name: string;
      status: Generated<ContractStatus>;
      contract_sum: string | null;
      description: string | null;
    };
    supplier_terms: Versioned & { supplier_contract_id: number; start_date: string; end_date: string };
    supplier_categories: OfSupplierContract & { service_category_id: number };
    supplier_properties: OfSupplierContract & { property_id: number };
    supplier_prices: OfSupplierContract & {
      sor_item_id: number;
      effective_date: string;
      unit_price: string;
      supplier_code: string | null;
    };
  }
}
