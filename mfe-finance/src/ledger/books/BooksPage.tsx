import { type Books, booksApi, taxRoundings } from '@precinct/shared-api/ledger';
import { useApi } from '@precinct/shared-auth';
import {
  ApiForm,
  ChoiceInput,
  ColumnLayout,
  DecimalInput,
  FieldRow,
  fieldsOf,
  Loaded,
  messages,
  Section,
} from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { CompanyPage } from '../CompanyPage';
import { useCompanyPermission } from '../use-company-permission';

const Field = fieldsOf(booksApi.save);

function BooksForm({ books }: { books: Books }): ReactElement {
  const { timeline: _timeline, ...settings } = books;
  const [form] = Form.useForm();
  const mayUpdate = useCompanyPermission(books.company_id, 'general_ledger:update');
  return (
    <ApiForm
      endpoint={booksApi.save}
      form={form}
      initial={settings}
      readOnly={!mayUpdate}
      success={messages.updated}
      onSaved={({ version }) => form.setFieldValue('version', version)}
    >
      <ColumnLayout>
        <Section
          title="GST"
          hint={
            books.is_gst_registered
              ? 'The company is GST-registered, so it claims the GST that it pays.'
              : 'The company is not GST-registered, so the GST that it pays is cost.'
          }
        >
          <FieldRow>
            <Field
              name="tax_rounding"
              label="Rounding"
              required
              hint="A document keeps the rounding that it was made with."
            >
              <ChoiceInput choices={taxRoundings} />
            </Field>
            <Field
              name="tax_tolerance"
              label="Tolerance"
              required
              hint="How far a supplier's printed GST may be from ours."
            >
              <DecimalInput money />
            </Field>
          </FieldRow>
        </Section>
        <Section title="Bank" hint="The UOB account that pays suppliers and receives PayNow.">
          <FieldRow>
            <Field name="bank_account_name" label="Account name" />
            <Field name="bank_account_number" label="Account number" hint="10 digits." />
          </FieldRow>
          <FieldRow>
            <Field name="bank_company_id" label="Company ID" hint="As UOB gave it for bulk payments." />
            <Field name="paynow_uen" label="PayNow UEN" hint="With its suffix, if it has one." />
          </FieldRow>
        </Section>
      </ColumnLayout>
    </ApiForm>
  );
}

function CompanyBooks({ company_id }: { company_id: number }): ReactElement {
  return (
    <ColumnLayout narrow>
      <Loaded query={useApi(booksApi.get, { company_id })}>
        {(books) => <BooksForm key={company_id} books={books} />}
      </Loaded>
    </ColumnLayout>
  );
}

export default function BooksPage(): ReactElement {
  return (
    <CompanyPage title="Company books" permission="general_ledger:read">
      {({ id }) => <CompanyBooks company_id={id} />}
    </CompanyPage>
  );
}
