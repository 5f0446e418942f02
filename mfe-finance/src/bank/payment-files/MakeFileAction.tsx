import { paymentFilesApi, transferModes } from '@precinct/shared-api/bank';
import { ChoiceInput, DateInput, FieldRow, fieldsOf, FormDialog, SelectionAction } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { under } from '../../addresses';
import { useSelectionDone } from '../../documents/use-selection-done';
import { useToday } from '../../documents/use-today';

const Field = fieldsOf(paymentFilesApi.create);

export function MakeFileAction(): ReactElement {
  const navigate = useNavigate();
  const addressOf = under(useLocation().pathname);
  const done = useSelectionDone();
  const today = useToday();
  return (
    <SelectionAction endpoint={paymentFilesApi.create} label="Make a file" icon="file">
      {({ input, described, close }) => (
        <FormDialog
          title={`Make a file: ${described}`}
          endpoint={paymentFilesApi.create}
          initial={{ ...input, mode: 'GIRO', value_date: today }}
          submitLabel="Make the file"
          onClose={close}
          onSaved={(result) => {
            done(`Made ${result.file.file_name}`, result);
            void navigate(addressOf(result.file));
          }}
        >
          <FieldRow>
            <Field name="mode" label="Mode" required hint="FAST takes at most $200,000 a payment.">
              <ChoiceInput choices={transferModes} />
            </Field>
            <Field name="value_date" label="Value date" required hint="At most 30 days ahead.">
              <DateInput />
            </Field>
          </FieldRow>
        </FormDialog>
      )}
    </SelectionAction>
  );
}
