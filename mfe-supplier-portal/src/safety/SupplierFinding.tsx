import { issueStatuses } from '@precinct/shared-api/jobs';
import { type Inspection, riskLevels } from '@precinct/shared-api/safety';
import { Facts, Photos, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export function SupplierFinding({
  finding,
  number,
}: {
  finding: Inspection['findings'][number];
  number: number;
}): ReactElement {
  const { issue_number, issue_status, photos } = finding;
  return (
    <Section title={`Finding ${number}`}>
      <Facts
        wide={['What was found', 'Photos']}
        items={{
          'What was found': finding.description,
          Risk: <StatusTag status={finding.risk_level} tones={riskLevels} />,
          Infringement: finding.infringement_information ?? false,
          'Corrective action': finding.corrective_action ?? false,
          'Preventive action': finding.preventive_action ?? false,
          Responsible: finding.responsible_person ?? false,
          Issue: issue_status !== null && (
            <>
              {issue_number} <StatusTag status={issue_status} tones={issueStatuses} />
            </>
          ),
          Photos: photos.length > 0 && <Photos photos={photos} />,
        }}
      />
    </Section>
  );
}
