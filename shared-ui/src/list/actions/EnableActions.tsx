import type { SetActiveEndpoint } from '@precinct/shared-api';
import type { ReactElement } from 'react';
import { FormDialog } from '../../forms/FormDialog';
import { messages } from '../../messages';
import type { OpenSelection } from './selection-actions';
import { SelectionMenu } from './SelectionMenu';
import { useBulkOutcome } from './use-bulk-outcome';

const CHOICES = [
  { label: 'Enable', active: true, effect: 'They can be used again.' },
  { label: 'Disable', active: false, effect: 'They go out of use. What refers to them stays as it is.' },
];

/** An Option menu with Enable and Disable, for records that go out of use instead of being deleted. */
export function EnableActions<Params>({ endpoint }: { endpoint: SetActiveEndpoint<Params> }): ReactElement {
  const report = useBulkOutcome(messages.updated);
  const options = CHOICES.map(({ label, active, effect }) => ({
    label,
    endpoint,
    dialog: ({ input, described, close }: OpenSelection): ReactElement => (
      <FormDialog
        title={`${label}: ${described}`}
        width={440}
        endpoint={endpoint as unknown as SetActiveEndpoint}
        initial={{ ...input, active }}
        submitLabel={label}
        onClose={close}
        onSaved={report}
      >
        <p style={{ marginBottom: 14 }}>{effect}</p>
      </FormDialog>
    ),
  }));
  return <SelectionMenu options={options} />;
}
