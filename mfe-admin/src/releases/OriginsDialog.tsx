import { releasesApi } from '@precinct/shared-api/platform';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ListInput } from './ListInput';

const Field = fieldsOf(releasesApi.saveSettings);

export function OriginsDialog({
  origins,
  onClose,
}: {
  origins: string[];
  onClose: () => void;
}): ReactElement {
  return (
    <FormDialog
      title="Other origins"
      endpoint={releasesApi.saveSettings}
      initial={{ origins }}
      toInput={(input) => ({ origins: input.origins.map((origin) => origin.replace(/\/$/, '')) })}
      success={messages.updated}
      onClose={onClose}
    >
      <Field
        name="origins"
        label="Remotes may also be served from"
        hint="One to a line. The portal will run any script from these, so allow only hosts that you control."
      >
        <ListInput placeholder="https://cdn.example.com" />
      </Field>
    </FormDialog>
  );
}
