import {
  type Case,
  caseActionsApi,
  caseLookups,
  type CaseMove,
  type NltMove,
} from '@precinct/shared-api/cases';
import { fieldsOf, formatCount, FormDialog, messages, MomentInput, Picker } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

export interface CaseDialogProps {
  record: Case;
  onClose: () => void;
}

export const MOVE_LABELS: Record<CaseMove | NltMove, string> = {
  'PIC Acknowledged': 'Acknowledge',
  'On Site': 'Arrive on site',
  'In Progress': 'Start work',
  Completed: 'Complete case',
  Closed: 'Close case',
  Cancelled: 'Cancel case',
  'Replied to EU (FCR)': 'Reply and resolve (FCR)',
  'Replied to EU (NFCR)': 'Reply for now (NFCR)',
  'Replied to EU (Final NFCR)': 'Reply finally (Final NFCR)',
  'ST Replied': "Record the team's reply",
};

const MoveField = fieldsOf(caseActionsApi.logStatus);

function followers({ duplicates }: Case): string | undefined {
  return duplicates.length > 0
    ? `${formatCount(duplicates.length, ['duplicate follows', 'duplicates follow'])} it.`
    : undefined;
}

export function MoveDialog({
  record,
  status,
  onClose,
}: CaseDialogProps & { status: CaseMove }): ReactElement {
  const isCancelling = status === 'Cancelled';
  return (
    <FormDialog
      title={`${MOVE_LABELS[status]} ${record.case_number}`}
      endpoint={caseActionsApi.logStatus}
      initial={{ work_item_id: record.id, status }}
      submitLabel={MOVE_LABELS[status]}
      danger={isCancelling}
      success={messages.updated}
      onClose={onClose}
    >
      <MoveField
        name="remark"
        label={isCancelling ? 'Reason' : 'Remark'}
        required={isCancelling}
        hint={[isCancelling && 'The requestor is told the reason.', followers(record)]
          .filter(Boolean)
          .join(' ')}
      >
        <Input.TextArea rows={3} />
      </MoveField>
      {!isCancelling && status !== 'Closed' && (
        <MoveField name="time_stamp" label="When" hint="Now, if left empty.">
          <MomentInput timeZone={record.time_zone} />
        </MoveField>
      )}
    </FormDialog>
  );
}

const NltField = fieldsOf(caseActionsApi.nltAction);

export function NltDialog({ record, action, onClose }: CaseDialogProps & { action: NltMove }): ReactElement {
  const mailsTo = action === 'ST Replied' ? null : record.requestor_email;
  return (
    <FormDialog
      title={`${MOVE_LABELS[action]}: ${record.case_number}`}
      width={680}
      endpoint={caseActionsApi.nltAction}
      initial={{ id: record.id, action }}
      success={messages.updated}
      onClose={onClose}
    >
      {mailsTo && (
        <NltField
          name="body"
          label={`Mail to ${mailsTo}`}
          hint="Leave it empty if you have answered in another way."
        >
          <Input.TextArea rows={7} />
        </NltField>
      )}
      <NltField
        name="remark"
        label={mailsTo ? 'Remark' : 'What was answered'}
        required={!mailsTo}
        hint={followers(record)}
      >
        <Input.TextArea rows={3} />
      </NltField>
    </FormDialog>
  );
}

const AssignField = fieldsOf(caseActionsApi.assign);

export function AssignDialog({
  record: { id, case_number, contract_id, property_id },
  onClose,
}: CaseDialogProps): ReactElement {
  return (
    <FormDialog
      title={`Assign ${case_number}`}
      endpoint={caseActionsApi.assign}
      initial={{ id }}
      submitLabel="Assign"
      success={messages.updated}
      onClose={onClose}
    >
      <AssignField name="person_in_charge_id" label="Person in charge" required>
        <Picker lookup={caseLookups.people} params={{ contract_id, property_id }} />
      </AssignField>
      <AssignField name="remark" label="Remark">
        <Input.TextArea rows={2} />
      </AssignField>
    </FormDialog>
  );
}
