import type { Question } from '@precinct/shared-auth';
import { Modal } from 'antd';
import type { ReactElement } from 'react';

interface ConfirmDialogProps {
  question: Question;
  onAnswer: (isYes: boolean) => void;
}

export default function ConfirmDialog({
  question: { title, lines, yes },
  onAnswer,
}: ConfirmDialogProps): ReactElement {
  return (
    <Modal
      open
      width={460}
      zIndex={2000}
      title={title}
      okText={yes}
      okButtonProps={{ danger: true }}
      cancelText="Go back"
      onOk={() => onAnswer(true)}
      onCancel={() => onAnswer(false)}
    >
      {lines.map((line) => (
        <p key={line} style={{ marginBottom: 8 }}>
          {line}.
        </p>
      ))}
    </Modal>
  );
}
