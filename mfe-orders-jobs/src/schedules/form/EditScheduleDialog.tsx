import { type ScheduleRow, schedulesApi } from '@precinct/shared-api/jobs';
import { useApi, useCan } from '@precinct/shared-auth';
import { Facts, formatCount, formatDate, FormDialog, messages } from '@precinct/shared-ui';
import { Alert, Modal } from 'antd';
import type { ReactNode } from 'react';
import { subjectNoun } from '../subject-noun';
import { scheduleInput } from './schedule-input';
import { ScheduleFields } from './ScheduleFields';

/** The form for those who may change the schedule, and its facts for the others. */
export function EditScheduleDialog({ row, onClose }: { row: ScheduleRow; onClose: () => void }): ReactNode {
  const { id, contract_id } = row;
  const mayUpdate = useCan()('maintenance_schedule:update', { contract_id });
  const { data, error, isFetchedAfterMount } = useApi(
    schedulesApi.get,
    mayUpdate ? { id, contract_id } : null,
  );
  if (!mayUpdate || error) {
    const facts = {
      Recurs: row.rule,
      From: formatDate(row.start_date),
      To: formatDate(row.end_date),
      Covers: formatCount(row.subject_count, subjectNoun(row)),
      'Generated until': formatDate(row.generated_until),
      Contract: row.contract_name,
    };
    return (
      <Modal open title={row.maint_description} footer={null} onCancel={onClose}>
        {error ? <p role="alert">{error.message}.</p> : <Facts wide={['Recurs']} items={facts} />}
      </Modal>
    );
  }
  if (!data || !isFetchedAfterMount) return null;
  return (
    <FormDialog
      title={`Edit schedule: ${data.maint_description}`}
      width={880}
      showsProgress
      endpoint={schedulesApi.update}
      initial={data}
      toInput={scheduleInput}
      success={messages.updated}
      onClose={onClose}
    >
      {data.generated_until && (
        <Alert
          type="info"
          showIcon
          style={{ marginBottom: 14 }}
          title={`It has jobs until ${formatDate(data.generated_until)}.`}
          description="New dates delete and remake its untouched jobs, which then have the programme's people again. An earlier end, or covering less, deletes only the untouched jobs that no longer fit. A job stays as it is once it is started, on an order, or has an answer, remark, file or issue."
        />
      )}
      <ScheduleFields programme={data} />
    </FormDialog>
  );
}
