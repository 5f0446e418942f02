import { type Release, releasesApi, type RemoteState } from '@precinct/shared-api/platform';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ListInput } from './ListInput';

const Field = fieldsOf(releasesApi.preview);

export interface VersionChoice {
  release: Release;
  to: 'everyone' | 'preview';
}

export function VersionDialog({
  release,
  to,
  state,
  onClose,
}: VersionChoice & { state: RemoteState; onClose: () => void }): ReactElement {
  const { remote, version } = release;
  const shared = { success: messages.updated, onClose };
  if (to === 'everyone') {
    return (
      <FormDialog
        {...shared}
        title={`Release ${version} to everyone`}
        endpoint={releasesApi.activate}
        initial={{ remote, version }}
        submitLabel="Release"
      >
        <p>Open tabs are offered it, and new ones get it at once. {state.preview && 'The preview ends.'}</p>
      </FormDialog>
    );
  }
  const preview_users = state.preview_users.map(({ email }) => email);
  return (
    <FormDialog
      {...shared}
      title={`Preview ${version}`}
      endpoint={releasesApi.preview}
      initial={{ remote, version, preview_users }}
      submitLabel="Start the preview"
    >
      <Field name="preview_users" label="Email addresses of the users who get it" required>
        <ListInput placeholder="One to a line" />
      </Field>
    </FormDialog>
  );
}
