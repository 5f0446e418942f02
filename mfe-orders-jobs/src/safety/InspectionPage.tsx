import { type Inspection, inspectionsApi, inspectionStatuses } from '@precinct/shared-api/safety';
import { useApi } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Checklist } from '../checklists/Checklist';
import type { SheetOwner } from '../checklists/sheet-owner';
import { AssetLink } from '../lifts/AssetLink';
import { FindingsSection } from './FindingsSection';
import { InspectionActions } from './InspectionActions';

const ownerOf = ({ id, time_zone, locks }: Inspection): SheetOwner => ({
  key: { safety_job_id: id },
  timeZone: time_zone,
  lock: locks.edit,
  answer: inspectionsApi.answer,
  saveEvidence: inspectionsApi.saveEvidence,
  followUps: { name: 'Remark', save: inspectionsApi.saveRemark, lock: locks.edit },
});

function InspectionFacts({ inspection }: { inspection: Inspection }): ReactElement {
  const { equipment_id, equipment_lift_number: tag } = inspection;
  return (
    <Facts
      items={{
        Location: inspection.root_path,
        Asset: equipment_id && tag && <AssetLink id={equipment_id} tag={tag} place={inspection} />,
        'Supplier inspected': inspection.supplier,
        'Inspected on': formatDate(inspection.inspection_date),
        Project: inspection.project_name,
        'Project manager': inspection.project_manager,
        Infringements: inspection.number_of_infringements,
        'Submitted by': inspection.submitted_by ?? false,
        'Acknowledged by': inspection.acknowledged_by ?? false,
      }}
    />
  );
}

export default function InspectionPage(): ReactElement {
  return (
    <RecordPage query={useApi(inspectionsApi.get, { id: useRecordId() })}>
      {(inspection) => (
        <Page
          key={inspection.id}
          title={inspection.job_number}
          status={<StatusTag status={inspection.status} tones={inspectionStatuses} />}
          subtitle={`Safety inspection · ${inspection.contract_name}`}
          actions={<InspectionActions inspection={inspection} />}
        >
          <SplitLayout aside={<Timeline of={inspection} />}>
            <Section title="Details">
              <InspectionFacts inspection={inspection} />
            </Section>
            <Checklist
              title={`Checklist: ${inspection.checklist.name}`}
              sheet={inspection.checklist}
              owner={ownerOf(inspection)}
            />
            <FindingsSection inspection={inspection} />
          </SplitLayout>
        </Page>
      )}
    </RecordPage>
  );
}
