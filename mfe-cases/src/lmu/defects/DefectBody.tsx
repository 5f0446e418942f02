import { type DefectReport, defectSeverities } from '@precinct/shared-api/suppliers';
import { useCan, useProfile } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  LinkIfAllowed,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { LiftPhotos } from '../LiftPhotos';
import { liftFacts } from '../lift-facts';
import { useLmuAddresses } from '../lmu-addresses';

/** All of a defect report's page but its heading. */
export function DefectBody({ defect }: { defect: DefectReport }): ReactElement {
  const can = useCan();
  const { is_supplier } = useProfile().organization;
  const { requests } = useLmuAddresses();
  return (
    <SplitLayout aside={<Timeline of={defect} />}>
      <Section title="What and where">
        <Facts
          wide={['Finding']}
          items={{
            Finding: defect.finding,
            Severity: <StatusTag status={defect.severity} tones={defectSeverities} />,
            ...liftFacts(defect, is_supplier),
            Found: formatDate(defect.found_date),
            'Reported by': defect.reported_by_name,
            Request: defect.request_id !== null && (
              <LinkIfAllowed
                access="lmu_approval_request:read"
                place={defect}
                to={`${requests}/${defect.request_id}`}
              >
                {defect.approval_request_number}
              </LinkIfAllowed>
            ),
          }}
        />
      </Section>
      <LiftPhotos
        ownerType="defect_reports"
        record={defect}
        canChange={defect.status === 'Open' && can('lmu_defect_report:update', defect)}
      />
    </SplitLayout>
  );
}
