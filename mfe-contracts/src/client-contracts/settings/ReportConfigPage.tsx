import type { InputOf } from '@precinct/shared-api';
import { contractSettingsApi, stampPositions } from '@precinct/shared-api/contracts';
import { ChoiceInput, FieldRow, fieldsOf, Icon, NumberInput, useDownload } from '@precinct/shared-ui';
import { Button, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { SettingsPage } from './SettingsPage';

const Field = fieldsOf(contractSettingsApi.saveReport);

function PreviewButton(): ReactElement {
  const form = Form.useFormInstance();
  const { run, isRunning } = useDownload(contractSettingsApi.previewReport);
  const preview = (): void =>
    void run(form.getFieldsValue(true) as InputOf<typeof contractSettingsApi.previewReport>);
  // A read-only form disables its buttons, but anyone who sees the form may preview it.
  return (
    <Button disabled={false} icon={<Icon name="print" />} loading={isRunning} onClick={preview}>
      Preview
    </Button>
  );
}

export default function ReportConfigPage(): ReactElement {
  return (
    <SettingsPage
      title="Report configuration"
      hint="How this contract's work orders are printed. Preview downloads a specimen of the form as it stands, without saving."
      endpoint={contractSettingsApi.saveReport}
      buttons={<PreviewButton />}
    >
      <FieldRow>
        <Field name="report_heading" label="Letterhead">
          <Input placeholder="The client's name" />
        </Field>
        <Field name="order_title" label="Title of an order" required />
      </FieldRow>
      <FieldRow>
        <Field
          name="report_subheading"
          label="Below the letterhead"
          hint="Such as an address and a phone number."
        >
          <Input.TextArea rows={2} />
        </Field>
        <Field name="report_footer" label="Footer" hint="At the foot of every page.">
          <Input.TextArea rows={2} />
        </Field>
      </FieldRow>
      <Field name="order_terms" label="Terms and conditions" hint="Printed after the order's lines.">
        <Input.TextArea rows={3} />
      </Field>
      <Field name="prints_prices" label="Print prices and the total" checkbox />
      <Field name="stamp_text" label="Words of the approval stamp" required />
      <FieldRow>
        <Field name="stamp_position" label="Stamp position" required hint="None leaves the stamp out.">
          <ChoiceInput choices={stampPositions} />
        </Field>
        <Field name="stamp_lines" label="Lines to sign on" required hint="From 0 to 3.">
          <NumberInput />
        </Field>
      </FieldRow>
      <Field name="stamp_has_border" label="Draw a border round the stamp" checkbox />
    </SettingsPage>
  );
}
