import { equals } from '@precinct/shared-api';
import { assetSchedulesApi, propertySchedulesApi, schedulesApi } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import {
  formatCount,
  FormDialog,
  Loaded,
  messages,
  type OpenSelection,
  useListContext,
} from '@precinct/shared-ui';
import { Alert, Modal } from 'antd';
import type { ReactElement } from 'react';
import { PeriodFields } from '../PeriodFields';
import { SpreadField } from '../SpreadField';
import { useGeneratedReport } from '../use-generated-report';

interface ScheduleSubjectsDialogProps extends OpenSelection {
  kind: 'equipment' | 'properties';
  programmeId: number;
}

export function ScheduleSubjectsDialog({
  kind,
  programmeId: maintenance_id,
  input,
  described,
  close,
}: ScheduleSubjectsDialogProps): ReactElement {
  const { select } = useListContext();
  const report = useGeneratedReport();
  const selection = { ...input, maintenance_id };
  const assets = kind === 'equipment' ? selection : null;
  const api = assets ? assetSchedulesApi : propertySchedulesApi;
  const defaults = useApi(schedulesApi.defaults, { maintenance_id });
  const scheduled = useApi(api.countScheduled, selection, { quiet: true });
  const expired = useApi(assetSchedulesApi.countExpired, assets, { quiet: true });
  const title = `Schedule: ${described}`;
  if (!defaults.data || scheduled.isLoading || expired.isLoading) {
    return (
      <Modal open={defaults.isError} title={title} footer={null} onCancel={close}>
        <Loaded query={defaults}>{() => null}</Loaded>
      </Modal>
    );
  }

  const { start_date, end_date } = defaults.data;
  const warnings = [
    scheduled.data?.total &&
      `${formatCount(scheduled.data.total, assets ? ['asset is', 'assets are'] : ['property is', 'properties are'])} in a schedule of this programme already, and will be skipped if the periods overlap.`,
    expired.data?.total &&
      `${formatCount(expired.data.total, ['Expired job', 'Expired jobs'])} of this programme could be rescheduled instead, from the job list.`,
  ].filter(Boolean);
  return (
    <FormDialog
      title={title}
      submitLabel="Schedule"
      showsProgress
      endpoint={api.schedule}
      initial={{ ...selection, start_date, end_date, spread_days: 1 }}
      onClose={close}
      onSaved={(outcome) => {
        select({ mode: 'only', ids: new Set() });
        report(outcome, {
          jobs: {
            label: 'See all jobs of this programme',
            filter: { maintenance_id: equals(maintenance_id) },
          },
          whyNone: `${messages.scheduled}, but every date of that period is past.`,
        });
      }}
    >
      {warnings.map((warning) => (
        <Alert key={warning} type="warning" showIcon title={warning} style={{ marginBottom: 10 }} />
      ))}
      <p className="soft" style={{ marginBottom: 12 }}>
        This makes a schedule at the programme's own recurrence, and its jobs.
      </p>
      <PeriodFields />
      <SpreadField />
    </FormDialog>
  );
}
