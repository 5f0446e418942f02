import type { OutputOf } from '@precinct/shared-api';
import { notificationsApi, SIGNATURE_HEADER } from '@precinct/shared-api/bank';
import { DialogButton, Facts, FormDialog } from '@precinct/shared-ui';
import { Button, Modal, Typography } from 'antd';
import { type ReactElement, useState } from 'react';
import { CompanyField } from '../CompanyField';

const EXAMPLE = 'openssl dgst -sha256 -hmac "$SECRET" -r body.json';

export function NewSecretButton(): ReactElement {
  const [made, setMade] = useState<OutputOf<typeof notificationsApi.newSecret>>();
  const forget = (): void => setMade(undefined);
  return (
    <>
      <DialogButton label="New secret" icon="lock">
        {(close) => (
          <FormDialog
            title="New signing secret"
            endpoint={notificationsApi.newSecret}
            submitLabel="Make the secret"
            onClose={close}
            onSaved={setMade}
          >
            <p className="soft" style={{ marginBottom: 12 }}>
              It replaces the company's secret at once, so notifications that are signed with the old one are
              refused.
            </p>
            <CompanyField />
          </FormDialog>
        )}
      </DialogButton>
      {made && (
        <Modal
          open
          title="Copy the secret now: it is shown only once"
          width={680}
          mask={{ closable: false }}
          footer={
            <Button type="primary" onClick={forget}>
              Done
            </Button>
          }
          onCancel={forget}
        >
          <Facts
            wide={['Secret', 'Send to', 'How to sign', 'For example']}
            items={{
              Secret: (
                <Typography.Text code copyable>
                  {made.secret}
                </Typography.Text>
              ),
              'Send to': (
                <Typography.Text code copyable>
                  {made.url}
                </Typography.Text>
              ),
              'How to sign': `POST the notification as JSON. In the ${SIGNATURE_HEADER} header, put the HMAC-SHA256 of the exact bytes of the body under this secret, in hex.`,
              'For example': <Typography.Text code>{EXAMPLE}</Typography.Text>,
            }}
          />
        </Modal>
      )}
    </>
  );
}
