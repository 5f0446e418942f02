import { contractSettingsApi, expirableJobStatuses, jobStatusNames } from '@precinct/shared-api/contracts';
import { fieldsOf, NumberInput } from '@precinct/shared-ui';
import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import { SettingsPage } from './SettingsPage';

const Field = fieldsOf(contractSettingsApi.saveMaintenance);

const STATUS_LISTS = [
  [
    'auto_expire_statuses',
    'Jobs expire while',
    'A job in one of these statuses becomes Expired once its tolerance has passed.',
    expirableJobStatuses,
  ],
  [
    'job_editable_statuses',
    'A job can be edited while',
    'In any other status its details are locked.',
    jobStatusNames,
  ],
  [
    'checklist_editable_statuses',
    "A job's checklist can be edited while",
    'In any other status its answers are locked.',
    jobStatusNames,
  ],
  [
    'issue_editable_statuses',
    "A job's issues can be edited while",
    'In any other status the faults found on the visit are locked.',
    jobStatusNames,
  ],
] as const;

export default function MaintenanceSettingsPage(): ReactElement {
  return (
    <SettingsPage
      title="Maintenance settings"
      hint="The rules for this contract's programmes and their jobs."
      endpoint={contractSettingsApi.saveMaintenance}
    >
      <div style={{ maxWidth: 360 }}>
        <Field
          name="default_tolerance_days"
          label="Default tolerance"
          required
          hint="How early or late a visit may be, where neither the programme nor its rate says."
        >
          <NumberInput suffix="days" />
        </Field>
        <Field
          name="geo_fence_metres"
          label="Geo-fence distance"
          required
          hint="How near its place someone must be to move a job whose rate has a geo-fence."
        >
          <NumberInput suffix="metres" />
        </Field>
      </div>
      {STATUS_LISTS.map(([name, label, hint, statuses]) => (
        <Field key={name} name={name} label={label} hint={hint}>
          <Checkbox.Group aria-label={label} options={[...statuses]} />
        </Field>
      ))}
    </SettingsPage>
  );
}
