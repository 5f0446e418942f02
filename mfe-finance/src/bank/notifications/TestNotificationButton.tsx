import { notificationsApi } from '@precinct/shared-api/bank';
import { DialogButton, TestConnectionButton } from '@precinct/shared-ui';
import { Form, Modal } from 'antd';
import type { ReactElement } from 'react';
import { CompanyField } from '../CompanyField';

function TestDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [form] = Form.useForm();
  const company_id = Form.useWatch<number | undefined>('company_id', form);
  return (
    <Modal open title="Test the bank's notifications" footer={null} onCancel={onClose}>
      <Form form={form} layout="vertical">
        <CompanyField />
      </Form>
      <TestConnectionButton
        key={company_id}
        endpoint={notificationsApi.test}
        input={company_id ? { company_id } : null}
        hint="It sends the portal a signed notice, as the bank would. Nothing is booked."
      />
    </Modal>
  );
}

export function TestNotificationButton(): ReactElement {
  return (
    <DialogButton label="Test connection" icon="link">
      {(close) => <TestDialog onClose={close} />}
    </DialogButton>
  );
}
