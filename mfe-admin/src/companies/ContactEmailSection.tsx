import { type CompanyDetail, type ContactEmail, contactEmailsApi } from '@precinct/shared-api/admin';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, type ListColumn, ResourceList, Section } from '@precinct/shared-ui';
import { Input, Select } from 'antd';
import type { ReactElement } from 'react';
import { narrowed } from '../accounts/narrowed';
import { useCanForInstallation } from '../accounts/use-can-for-installation';

const columns: ListColumn<ContactEmail>[] = [
  { key: 'email', width: 190, grow: true },
  { key: 'name', width: 160, grow: true },
];
const supplierColumns: ListColumn<ContactEmail>[] = [
  ...columns,
  { key: 'copied_contract_name', width: 170, grow: true },
];

const Field = fieldsOf(contactEmailsApi.create);

export function ContactEmailSection({ company }: { company: CompanyDetail }): ReactElement {
  const can = useCan();
  const canForInstallation = useCanForInstallation();
  const owner = { organization_id: company.id };
  const contracts = company.contracts.map(({ id, name }) => ({
    value: id,
    label: name,
    disabled: !can('companies:update', { contract_id: id }),
  }));
  return (
    <Section title="Contact emails">
      <ResourceList
        embedded
        name={company.is_supplier ? 'supplier-contact-emails' : 'contact-emails'}
        resource={narrowed(
          contactEmailsApi,
          (write) => canForInstallation(`companies:${write}`) && { access: 'signed-in' },
        )}
        params={owner}
        initial={owner}
        columns={company.is_supplier ? supplierColumns : columns}
        empty="Keep the company's shared mailboxes here, such as its accounts desk."
        fields={() => (
          <>
            <Field name="email" label="Email" required>
              <Input inputMode="email" autoComplete="off" />
            </Field>
            <Field name="name" label="Name or purpose" />
            {company.is_supplier && (
              <Field
                name="copied_contract_id"
                label="Gets the mail of"
                hint="It gets the notifications that this contract mails to the supplier."
              >
                <Select
                  allowClear
                  placeholder="No contract"
                  options={contracts}
                  notFoundContent="It is linked to no contract yet"
                />
              </Field>
            )}
          </>
        )}
      />
    </Section>
  );
}
