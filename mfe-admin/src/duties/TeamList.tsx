import { type Team, teamsApi, usersApi } from '@precinct/shared-api/admin';
import { contractLookups } from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, type ListColumn, MultiPicker, Picker, ResourceList } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { narrowed } from '../accounts/narrowed';
import { ContractField, useFormContract } from './duty-fields';

const columns: ListColumn<Team>[] = [
  { key: 'name', width: 200 },
  { key: 'contract_name', width: 220 },
  { key: 'supplier_name', width: 200 },
  { key: 'members', width: 300, grow: true },
];

const teams = narrowed(teamsApi, (write) => ({ access: `user_duty:${write}` }));

const Field = fieldsOf(teamsApi.create);

function TeamFields({ team }: { team?: Team }): ReactElement {
  const form = Form.useFormInstance();
  const contract_id = useFormContract();
  const supplierId = Form.useWatch<number | null | undefined>('supplier_id', { form, preserve: true });
  return (
    <>
      {team ? (
        <Form.Item label="Contract">
          {[team.contract_name, team.supplier_name].filter(Boolean).join(' · ')}
        </Form.Item>
      ) : (
        <FieldRow>
          <ContractField permission="user_duty:create" clears={['supplier_id', 'user_ids']} />
          <Field name="supplier_id" label="Supplier">
            <Picker
              lookup={contractLookups.suppliers}
              params={contract_id ? { contract_id } : null}
              placeholder="None: our own staff"
              allowClear
              onPick={() => form.setFieldValue('user_ids', [])}
            />
          </Field>
        </FieldRow>
      )}
      <Field name="name" label="Team name" required />
      {contract_id && (
        <Field name="user_ids" label="Members" hint="Each member needs a duty on this contract.">
          <MultiPicker
            lookup={usersApi.search}
            params={
              supplierId ? { contract_id, organization_id: supplierId } : { contract_id, own_staff: true }
            }
            placeholder="Add a member"
            empty="Nobody has a duty here yet"
          />
        </Field>
      )}
    </>
  );
}

export function TeamList(): ReactElement {
  return (
    <ResourceList
      name="teams"
      resource={teams}
      columns={columns}
      dialogWidth={620}
      empty="A team is a group of staff that can be put in charge of a programme."
      fields={(team) => <TeamFields team={team} />}
    />
  );
}
