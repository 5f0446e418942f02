import { wallClock } from '@precinct/shared-api';
import { type StandIn, standInsApi } from '@precinct/shared-api/approvals';
import { useProfile } from '@precinct/shared-auth';
import {
  BulkAction,
  DateInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  Icon,
  type ListColumn,
  ListScreen,
  messages,
  Picker,
  Section,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(standInsApi.create);

const columns: ListColumn<StandIn>[] = [
  { key: 'user_name', width: 200, grow: true },
  { key: 'stand_in_name', width: 200, grow: true },
  { key: 'start_date', width: 140 },
  { key: 'end_date', width: 140 },
];

export function StandInsSection(): ReactElement {
  const { time_zone } = useProfile();
  const [initial, setInitial] = useState<{ start_date: string }>();
  return (
    <Section
      title="My stand-ins"
      hint="While you are away, a stand-in can decide what waits for you, on the contracts where you both work."
    >
      <ListScreen
        embedded
        name="approval-stand-ins"
        list={standInsApi.list}
        columns={columns}
        empty="Add one before you go on leave."
      >
        <Button
          icon={<Icon name="add" />}
          onClick={() => setInitial({ start_date: wallClock(new Date(), time_zone).date })}
        >
          Add stand-in
        </Button>
        <BulkAction
          endpoint={standInsApi.delete}
          label="End"
          icon="close"
          confirm="End these stand-ins now?"
          success="Ended"
        />
      </ListScreen>
      {initial && (
        <FormDialog
          title="Add stand-in"
          endpoint={standInsApi.create}
          initial={initial}
          success={messages.added}
          onClose={() => setInitial(undefined)}
        >
          <Field name="stand_in_id" label="Colleague" required>
            <Picker
              lookup={standInsApi.colleagues}
              params={{}}
              empty="Nobody else has a duty on your contracts"
            />
          </Field>
          <FieldRow>
            <Field name="start_date" label="From" required>
              <DateInput />
            </Field>
            <Field name="end_date" label="To" required>
              <DateInput />
            </Field>
          </FieldRow>
        </FormDialog>
      )}
    </Section>
  );
}
