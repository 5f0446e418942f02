import { recurrenceUnits, type RecurringMode, recurringModesApi } from '@precinct/shared-api/contracts';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  type ListColumn,
  ListScreen,
  messages,
  NewAction,
  NumberInput,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';

const columns: ListColumn<RecurringMode>[] = [
  { key: 'name', width: 260 },
  { key: 'every', width: 100 },
  { key: 'unit', width: 120, grow: true },
];

const Field = fieldsOf(recurringModesApi.create);

export default function RecurringModesPage(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  return (
    <ContractFrame>
      {() => (
        <>
          <ListScreen name="sor-recurring-modes" list={recurringModesApi.list} columns={columns}>
            <NewAction
              endpoint={recurringModesApi.create}
              label="New recurring mode"
              onClick={() => setAdding(true)}
            />
          </ListScreen>
          {isAdding && (
            <FormDialog
              title="New recurring mode"
              width={460}
              endpoint={recurringModesApi.create}
              initial={{ every: 1, unit: 'month' }}
              success={messages.added}
              onClose={() => setAdding(false)}
            >
              <Field
                name="name"
                label="Name"
                hint="All contracts share it, so it cannot be changed afterwards."
                required
              />
              <FieldRow>
                <Field name="every" label="Every" required>
                  <NumberInput />
                </Field>
                <Field name="unit" label="Unit" required>
                  <ChoiceInput choices={recurrenceUnits} />
                </Field>
              </FieldRow>
            </FormDialog>
          )}
        </>
      )}
    </ContractFrame>
  );
}
