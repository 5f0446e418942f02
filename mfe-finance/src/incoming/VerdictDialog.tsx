import type { BulkResult, Selection } from '@precinct/shared-api';
import { incomingDocumentsApi, type IncomingVerdict } from '@precinct/shared-api/suppliers';
import { fieldsOf, FileInput, FormDialog } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { verdicts } from './verdicts';

const Field = fieldsOf(incomingDocumentsApi.setStatus);
const EndorseField = fieldsOf(incomingDocumentsApi.endorse);

interface VerdictDialogProps {
  to: IncomingVerdict;
  selection: Selection;
  /** A document's number, or how many there are. */
  described: string;
  onSaved: (result: BulkResult) => void;
  onClose: () => void;
}

export function VerdictDialog({ to, selection, described, ...events }: VerdictDialogProps): ReactElement {
  const { verb, note } = verdicts[to];
  const dialog = { ...events, title: `${verb}: ${described}`, submitLabel: verb };
  const intro = (
    <p className="soft" style={{ marginBottom: 12 }}>
      {note}
    </p>
  );

  if (to === 'Endorsed') {
    return (
      <FormDialog {...dialog} endpoint={incomingDocumentsApi.endorse} initial={selection}>
        {intro}
        <EndorseField
          name="files"
          label="Signed copies"
          hint="They are attached to each DORJ that is endorsed."
        >
          <FileInput multiple />
        </EndorseField>
        <EndorseField name="reference_id" label="Reference" hint="The estate's own, if it has one." />
      </FormDialog>
    );
  }

  const isRejection = to === 'Rejected';
  return (
    <FormDialog
      {...dialog}
      endpoint={incomingDocumentsApi.setStatus}
      initial={{ ...selection, status: to }}
      danger={isRejection}
    >
      {intro}
      <Field name="remark" label={isRejection ? 'Reason' : 'Remark'} required={isRejection}>
        <Input.TextArea rows={3} />
      </Field>
    </FormDialog>
  );
}
