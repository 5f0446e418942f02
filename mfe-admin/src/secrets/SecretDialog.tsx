import { useUnsavedWork } from '@precinct/shared-ui';
import { Button, Modal, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface SecretDialogProps {
  title: string;
  secret: string;
  onClose: () => void;
  /** How to use it. */
  children: ReactNode;
}

/** Shows a token or a signing secret, which the server gives only once. */
export function SecretDialog({ title, secret, onClose, children }: SecretDialogProps): ReactElement {
  useUnsavedWork(true);
  return (
    <Modal
      open
      title={title}
      width={680}
      mask={{ closable: false }}
      onCancel={onClose}
      footer={
        <Button type="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <Typography.Paragraph>Copy it now. It is not shown again.</Typography.Paragraph>
      <Typography.Paragraph code copyable>
        {secret}
      </Typography.Paragraph>
      {children}
    </Modal>
  );
}
