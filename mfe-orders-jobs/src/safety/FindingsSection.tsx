import './findings.css';
import { issueStatuses } from '@precinct/shared-api/jobs';
import {
  type Inspection,
  riskLevels,
  type SafetyFinding,
  safetyFindingsApi,
} from '@precinct/shared-api/safety';
import { Facts, Icon, LinkIfAllowed, Photos, Section, StatusTag } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { issueAddress } from '../issues/issue-address';
import { DeleteRowButton } from '../parts/DeleteRowButton';
import { FindingDialog } from './FindingDialog';

function FindingFacts({ finding }: { finding: SafetyFinding }): ReactElement {
  const { issue_id, issue_number, issue_status } = finding;
  return (
    <Facts
      items={{
        Infringement: finding.infringement_information ?? false,
        'Corrective action': finding.corrective_action ?? false,
        'Preventive action': finding.preventive_action ?? false,
        Responsible: finding.responsible_person ?? false,
        Issue: issue_id !== null && (
          <>
            <LinkIfAllowed access="issue_register:read" place={finding} to={issueAddress({ id: issue_id })}>
              {issue_number}
            </LinkIfAllowed>{' '}
            {issue_status && <StatusTag status={issue_status} tones={issueStatuses} />}
          </>
        ),
      }}
    />
  );
}

export function FindingsSection({ inspection }: { inspection: Inspection }): ReactElement {
  const { findings, locks, checklist } = inspection;
  const [dialog, setDialog] = useState<{ findingId?: number }>();
  const isOpen = locks.edit === null;
  return (
    <Section
      title="Findings"
      actions={
        isOpen && (
          <Button icon={<Icon name="add" />} onClick={() => setDialog({})}>
            Add finding
          </Button>
        )
      }
    >
      {findings.length === 0 && (
        <p className="soft">
          {isOpen && checklist.failed > 0
            ? 'An entry has failed. Add a finding that says what must be done.'
            : 'No finding is recorded.'}
        </p>
      )}
      <ul className="findings">
        {findings.map((finding) => (
          <li key={finding.id}>
            <div className="finding-title">
              <StatusTag
                status={`${finding.risk_level} risk`}
                tones={{ [`${finding.risk_level} risk`]: riskLevels[finding.risk_level] }}
              />
              <strong>{finding.description}</strong>
              {isOpen && (
                <span>
                  <Button
                    type="link"
                    size="small"
                    aria-label={`Edit ${finding.description}`}
                    onClick={() => setDialog({ findingId: finding.id })}
                  >
                    Edit
                  </Button>
                  <DeleteRowButton
                    endpoint={safetyFindingsApi.delete}
                    id={finding.id}
                    name={finding.description}
                  />
                </span>
              )}
            </div>
            <FindingFacts finding={finding} />
            <Photos photos={finding.photos} />
          </li>
        ))}
      </ul>
      {dialog && (
        <FindingDialog
          inspection={inspection}
          finding={findings.find(({ id }) => id === dialog.findingId)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Section>
  );
}
