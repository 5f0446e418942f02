import { equals } from '@precinct/shared-api';
import { contractAccountsApi, type MappingRow } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { FormDialog, listAddress, messages } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { CONTRACT_ACCOUNTS } from '../addresses';
import { mappedKeys } from './mapped-keys';
import { MappingFields } from './MappingFields';

/** The way to mend a row of the mapping report, for those who may. */
export function MappingFix({ row }: { row: MappingRow }): ReactNode {
  const { status, kind, name, code, contract_id, record_id } = row;
  const can = useCan();
  const [isOpen, setOpen] = useState(false);
  if (status === 'Mapped') return null;
  if (kind === 'Supplier')
    return can('vendor_linking:read') && <Link to={`/v2/vendor-linking/${record_id}`}>Vendor link</Link>;
  // It has a mapping, but to an account that takes no entries.
  if (status === 'Gap' && code !== null) {
    const mappings = listAddress(CONTRACT_ACCOUNTS, { gl_code: equals(code) });
    return can('master_gl_account:update', { contract_id }) && <Link to={mappings}>Change</Link>;
  }
  if (!can('master_gl_account:create', { contract_id })) return null;
  return (
    <>
      <Button size="small" aria-label={`Map ${name}`} onClick={() => setOpen(true)}>
        Map
      </Button>
      {isOpen && (
        <FormDialog
          title={`Map ${name}`}
          endpoint={contractAccountsApi.create}
          initial={{ contract_id, [mappedKeys[kind]]: record_id }}
          success={messages.added}
          onClose={() => setOpen(false)}
        >
          <MappingFields kind={kind} />
        </FormDialog>
      )}
    </>
  );
}
