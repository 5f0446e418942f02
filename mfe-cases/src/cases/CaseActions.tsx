import { type Case, caseMoves, casesApi, type CaseStatus } from '@precinct/shared-api/cases';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(casesApi.setStatus);

const MOVES = [
  { status: 'Cancelled', label: 'Cancel case', access: 'case_management:allow_cancel_case' },
  { status: 'Completed', label: 'Complete case', access: 'case_management:update' },
  { status: 'Closed', label: 'Close case', access: 'case_management:update' },
] as const;

export function CaseActions({ record }: { record: Case }): ReactElement {
  const can = useCan();
  const [move, setMove] = useState<(typeof MOVES)[number]>();
  const offered = MOVES.filter(({ status, access }) => {
    const starts: readonly CaseStatus[] = caseMoves[status];
    // While an order is under way, it is the order that moves the case.
    return starts.includes(record.status) && record.status !== 'RWO Issued' && can(access, record);
  });
  const isCancelling = move?.status === 'Cancelled';
  return (
    <>
      {offered.map((one) => (
        <Button
          key={one.status}
          type={one.status === 'Closed' ? 'primary' : 'default'}
          onClick={() => setMove(one)}
        >
          {one.label}
        </Button>
      ))}
      {move && (
        <FormDialog
          title={`${move.label} ${record.case_number}`}
          endpoint={casesApi.setStatus}
          initial={{ id: record.id, status: move.status }}
          submitLabel={move.label}
          danger={isCancelling}
          success={messages.updated}
          onClose={() => setMove(undefined)}
        >
          <Field name="remark" label={isCancelling ? 'Reason' : 'Remark'} required={isCancelling}>
            <Input.TextArea rows={3} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
