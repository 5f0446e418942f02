import type { Address, AppVersion, ContactEmail } from '@precinct/shared-api/admin';
import type { Versioned } from '../../platform';

declare module '../../platform/db/tables' {
  interface Tables {
    addresses: Versioned & Omit<Address, 'id' | 'version' | 'owner_name'>;
    contact_emails: Versioned &
      Pick<ContactEmail, 'organization_id' | 'email' | 'name' | 'copied_contract_id'>;
    app_versions: Versioned & Omit<AppVersion, 'id' | 'version'>;
  }
}
