import './schedule-form.css';
import { schedulesApi } from '@precinct/shared-api/jobs';
import { fieldsOf } from '@precinct/shared-ui';
import { Form, Radio } from 'antd';
import type { ReactElement } from 'react';
import { PeriodFields } from '../PeriodFields';
import { SpreadField } from '../SpreadField';
import { subjectNoun } from '../subject-noun';
import { DatesPreview } from './DatesPreview';
import { RecurrenceFields } from './RecurrenceFields';
import { SubjectsInput } from './SubjectsInput';

const Field = fieldsOf(schedulesApi.create);

export function ScheduleFields({
  programme,
}: {
  programme: { contract_id: number; maintenance_id: number; is_for_equipment: boolean };
}): ReactElement {
  const coversAll = Form.useWatch<boolean | undefined>('covers_all');
  const pattern = Form.useWatch<string | undefined>('pattern');
  const noun = subjectNoun(programme);
  return (
    <div className="schedule-form">
      <div>
        <PeriodFields />
        <RecurrenceFields contractId={programme.contract_id} />
        <Field
          name="covers_all"
          label="Covers"
          hint={coversAll && "Those in none of the programme's other schedules, and any added later."}
        >
          <Radio.Group
            aria-label="Covers"
            options={[
              { value: true, label: `All ${noun[1]}` },
              { value: false, label: `Chosen ${noun[1]}` },
            ]}
          />
        </Field>
        {coversAll === false && (
          <Field
            name={programme.is_for_equipment ? 'equipment_list' : 'property_list'}
            label={programme.is_for_equipment ? 'Assets' : 'Places'}
            required
          >
            <SubjectsInput programmeId={programme.maintenance_id} />
          </Field>
        )}
        {pattern === 'Interval' && <SpreadField />}
      </div>
      <DatesPreview contractId={programme.contract_id} />
    </div>
  );
}
