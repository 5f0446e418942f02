import { paymentFilesApi, transferModes } from '@precinct/shared-api/bank';
import { ChoiceInput, DateInput, FieldRow, fieldsOf, FormDialog, SelectionAction } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { under } from '../../addresses';
import { useSelectionDone } from '../../documents/use-selection-done';

const Field = fieldsOf(paymentFilesApi.create);

export function MakeFileAction(): ReactElement {
  const navigate = useNavigate();
  const addressOf = under(useLocation().pathname);
  const done = useSelectionDone();
  return (
    <SelectionAction endpoint={paymentFilesApi.create} label="Make a file" icon="file">
      {({ input, described, close }) => (
        <FormDialog
          title={`Make a file: ${described}`}
          endpoint={paymentFilesApi.create}
          initial={{ ...input, mode: 'GIRO' }}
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
            <Field
              name="value_date"
              label="Value date"
              hint="If left empty, the first day on which the bank pays."
            >
              <DateInput />
            </Field>
          </FieldRow>
        </FormDialog>
      )}
    </SelectionAction>
  );
}
