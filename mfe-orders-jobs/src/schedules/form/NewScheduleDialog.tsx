import { jobActionsApi, type Schedule, schedulesApi } from '@precinct/shared-api/jobs';
import { useApi, useCan, useSession } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, Loaded, messages, Picker } from '@precinct/shared-ui';
import { Alert, Form } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { scheduleInput } from './schedule-input';
import { ScheduleFields } from './ScheduleFields';

const Field = fieldsOf(schedulesApi.create);

interface NewScheduleDialogProps {
  /** Left out, the dialog asks for it. */
  programmeId?: number;
  onClose: () => void;
  onSaved: (schedule: Schedule) => void;
}

export function NewScheduleDialog({ programmeId, ...dialog }: NewScheduleDialogProps): ReactElement {
  const [form] = Form.useForm();
  const can = useCan();
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  const maintenance_id = Form.useWatch<number | undefined>('maintenance_id', form) ?? programmeId;
  const defaults = useApi(schedulesApi.defaults, maintenance_id ? { maintenance_id } : null);
  const { data } = defaults;
  const isRefused =
    data !== undefined && !can('maintenance_schedule:create', { contract_id: data.contract_id });
  useEffect(() => {
    if (data)
      form.setFieldsValue({ ...data, equipment_list: [], property_list: [], operating_hour_id: null });
  }, [form, data, maintenance_id]);

  return (
    <FormDialog
      {...dialog}
      title="New schedule"
      width={880}
      form={form}
      endpoint={schedulesApi.create}
      initial={{
        maintenance_id: programmeId,
        pattern: 'Interval',
        weekdays: [],
        nth: 1,
        non_working_day: 'Keep',
        covers_all: true,
        spread_days: 1,
      }}
      toInput={scheduleInput}
      readOnly={isRefused || (Boolean(maintenance_id) && !data)}
      success={messages.added}
    >
      {programmeId === undefined && (
        <Field name="maintenance_id" label="Programme" required>
          <Picker
            lookup={jobActionsApi.programmes}
            params={{ contract_id }}
            disabled={false}
            empty="There is no active programme"
          />
        </Field>
      )}
      {isRefused && (
        <Alert
          type="warning"
          showIcon
          title="A schedule takes a duty on the whole of the programme's contract."
        />
      )}
      {maintenance_id && !isRefused && (
        <Loaded query={defaults}>
          {(programme) => <ScheduleFields programme={{ ...programme, maintenance_id }} />}
        </Loaded>
      )}
    </FormDialog>
  );
}
