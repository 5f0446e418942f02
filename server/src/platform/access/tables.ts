import type { Permission } from '@precinct/shared-api';
import type { ContractKind, ContractStatus, PropertyDetails } from '@precinct/shared-api/contracts';
import type { UserKind } from '@precinct/shared-api/session';
import type { Generated } from 'kysely';
import type { Versioned } from '../db/tables';

// Contracts, properties and companies stand here because scope is made of them.
declare module '../db/tables' {
  interface Tables {
    organizations: Versioned & {
      name: string;
      is_supplier: boolean;
      is_client: Generated<boolean>;
      uen: string | null;
      phone: string | null;
      is_gst_registered: Generated<boolean>;
      active: Generated<boolean>;
    };
    users: Versioned & {
      organization_id: number;
      kind: UserKind;
      name: string;
      email: string;
      phone: string | null;
      department: string | null;
      designation: string | null;
      preferred_contact_mode: Generated<'Email' | 'Phone' | 'SMS'>;
      is_super: Generated<boolean>;
      active: Generated<boolean>;
      mfa_required: Generated<boolean>;
    };
    roles: Versioned & { name: string; description: string | null };
    role_permissions: { role_id: number; permission: Permission };
    user_duties: Versioned & {
      user_id: number;
      contract_id: number;
      role_id: number;
      property_id: number | null;
    };
    contracts: Versioned & {
      code: string;
      name: string;
      client_id: number;
      kind: ContractKind;
      status: Generated<ContractStatus>;
      contract_sum: string | null;
      description: string | null;
      time_zone: string;
      is_use_nlt_case_module: Generated<boolean>;
    };
    properties: Versioned &
      Omit<PropertyDetails, 'lettable'> & {
        contract_id: number;
        parent_id: number | null;
        lettable: Generated<boolean>;
        /** The ids from the root down, as `3.17.`. A trigger keeps it, and `root_path` too. */
        lft: Generated<string>;
        root_path: Generated<string>;
      };
  }
}
