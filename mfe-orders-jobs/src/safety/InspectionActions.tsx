import { formatCount } from '@precinct/shared-api';
import { type Inspection, inspectionsApi } from '@precinct/shared-api/safety';
import { fieldsOf, FormDialog, Icon, messages, PrintButton } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { InspectionFields } from './InspectionFields';

const Field = fieldsOf(inspectionsApi.setStatus);
const MOVES = { Submit: 'Submitted', Acknowledge: 'Acknowledged' } as const;

export function InspectionActions({ inspection }: { inspection: Inspection }): ReactElement {
  const { id, job_number, locks, findings } = inspection;
  const [dialog, setDialog] = useState<'Edit' | keyof typeof MOVES>();
  const form = {
    title: `${dialog} ${job_number}`,
    success: messages.updated,
    onClose: (): void => setDialog(undefined),
  };
  const raised =
    findings.length > 0 ? ` and raises ${formatCount(findings.length, ['issue', 'issues'])}` : '';
  return (
    <>
      {locks.acknowledge === null && (
        <Button type="primary" onClick={() => setDialog('Acknowledge')}>
          Acknowledge
        </Button>
      )}
      {locks.edit === null && (
        <>
          <Button type="primary" onClick={() => setDialog('Submit')}>
            Submit
          </Button>
          <Button icon={<Icon name="edit" />} onClick={() => setDialog('Edit')}>
            Edit
          </Button>
        </>
      )}
      <PrintButton endpoint={inspectionsApi.report} input={{ id }} />
      {dialog === 'Edit' && (
        <FormDialog {...form} width={680} endpoint={inspectionsApi.update} initial={inspection}>
          <InspectionFields />
        </FormDialog>
      )}
      {dialog && dialog !== 'Edit' && (
        <FormDialog
          {...form}
          endpoint={inspectionsApi.setStatus}
          initial={{ id, status: MOVES[dialog] }}
          submitLabel={dialog}
        >
          <Field
            name="remark"
            label="Remark"
            hint={dialog === 'Submit' && `Submitting locks the inspection${raised}.`}
          >
            <Input.TextArea rows={2} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
