import type { OutputOf } from '@precinct/shared-api';
import { appPlatforms, appVersionsApi } from '@precinct/shared-api/admin';
import { ApiForm, ChoiceInput, FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Alert, Modal } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(appVersionsApi.check);

function Verdict({ must_update, newest }: OutputOf<typeof appVersionsApi.check>): ReactElement {
  const title = !newest
    ? 'It is up to date.'
    : must_update
      ? `It must update to ${newest.app_version}.`
      : `${newest.app_version} is out, but it need not update.`;
  return (
    <Alert
      role="status"
      showIcon
      type={!newest ? 'success' : must_update ? 'warning' : 'info'}
      title={title}
      description={newest?.notes}
      style={{ marginTop: 12 }}
    />
  );
}

export function VersionCheckDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [answer, setAnswer] = useState<OutputOf<typeof appVersionsApi.check>>();
  return (
    <Modal open title="What would this version be told?" width={460} footer={null} onCancel={onClose}>
      <ApiForm
        endpoint={appVersionsApi.check}
        initial={{ platform: 'Android' }}
        toInput={(input) => {
          setAnswer(undefined);
          return input;
        }}
        submitLabel="Check"
        onSaved={setAnswer}
      >
        <FieldRow>
          <Field name="platform" label="Platform" required>
            <ChoiceInput choices={appPlatforms} />
          </Field>
          <Field name="app_version" label="Installed version" required hint="Such as 2.4.0." />
        </FieldRow>
      </ApiForm>
      {answer && <Verdict {...answer} />}
    </Modal>
  );
}
