import { type Team, teamsApi, usersApi } from '@precinct/shared-api/admin';
import { fieldsOf, type ListColumn, MultiPicker, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { governedFor } from './governed-for';

const columns: ListColumn<Team>[] = [
  { key: 'name', width: 240 },
  { key: 'members', width: 400, grow: true },
];

const Field = fieldsOf(teamsApi.create);

/** A supplier's teams on a contract, or without one, the teams of the contract's own staff. */
export function TeamList({
  contract_id,
  supplier_id,
}: {
  contract_id: number;
  supplier_id?: number;
}): ReactElement {
  return (
    <ResourceList
      name={supplier_id ? 'supplier-teams' : 'contract-teams'}
      resource={governedFor(teamsApi, supplier_id ? 'supplier' : 'fm-officer')}
      params={supplier_id ? { contract_id, supplier_id } : { contract_id, own_staff: true }}
      columns={columns}
      empty="A team is a group of staff that can be put in charge of a programme."
      initial={{ contract_id, supplier_id }}
      fields={() => (
        <>
          <Field name="name" label="Team name" required />
          <Field name="user_ids" label="Members" hint="Each member needs a duty on this contract.">
            <MultiPicker
              lookup={usersApi.search}
              params={
                supplier_id ? { contract_id, organization_id: supplier_id } : { contract_id, own_staff: true }
              }
              placeholder="Add a member"
              empty="Nobody has a duty here yet"
            />
          </Field>
        </>
      )}
    />
  );
}
