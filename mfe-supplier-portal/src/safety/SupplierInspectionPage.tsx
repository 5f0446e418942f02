import { type Inspection, inspectionsApi, inspectionStatuses } from '@precinct/shared-api/safety';
import { useApi } from '@precinct/shared-auth';
import {
  Facts,
  fieldsOf,
  formatDate,
  formatPercent,
  FormDialog,
  messages,
  Page,
  PrintButton,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { SupplierFinding } from './SupplierFinding';

const Field = fieldsOf(inspectionsApi.setStatus);

function InspectionView({ inspection }: { inspection: Inspection }): ReactElement {
  const { id, job_number, findings, checklist, locks } = inspection;
  const [isAcknowledging, setAcknowledging] = useState(false);
  const failed = checklist.content_checklist.filter(({ result }) => result === 'Fail');
  return (
    <Page
      title={job_number}
      status={<StatusTag status={inspection.status} tones={inspectionStatuses} />}
      subtitle={`Safety inspection · ${inspection.contract_name}`}
      actions={
        <>
          {locks.acknowledge === null && (
            <Button type="primary" onClick={() => setAcknowledging(true)}>
              Acknowledge
            </Button>
          )}
          <PrintButton endpoint={inspectionsApi.report} input={{ id }} />
        </>
      }
    >
      <SplitLayout aside={<Timeline of={inspection} />}>
        <Section title="Details">
          <Facts
            wide={['Failed entries']}
            items={{
              Location: inspection.root_path,
              Asset: inspection.equipment_lift_number,
              'Inspected on': formatDate(inspection.inspection_date),
              Inspector: inspection.submitted_by,
              Project: inspection.project_name ?? false,
              Score: formatPercent(inspection.score),
              Findings: findings.length,
              'Failed entries': failed.length > 0 && failed.map(({ label }) => label).join('\n'),
            }}
          />
        </Section>
        {findings.map((finding, at) => (
          <SupplierFinding key={finding.id} finding={finding} number={at + 1} />
        ))}
      </SplitLayout>
      {isAcknowledging && (
        <FormDialog
          title={`Acknowledge ${job_number}`}
          endpoint={inspectionsApi.setStatus}
          initial={{ id, status: 'Acknowledged' }}
          submitLabel="Acknowledge"
          success={messages.updated}
          onClose={() => setAcknowledging(false)}
        >
          <Field name="remark" label="Remark">
            <Input.TextArea rows={2} />
          </Field>
        </FormDialog>
      )}
    </Page>
  );
}

export default function SupplierInspectionPage(): ReactElement {
  return (
    <RecordPage query={useApi(inspectionsApi.get, { id: useRecordId() })}>
      {(inspection) => <InspectionView key={inspection.id} inspection={inspection} />}
    </RecordPage>
  );
}
