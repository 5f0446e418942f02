import { limits } from '@precinct/shared-api';
import { jobActionsApi } from '@precinct/shared-api/jobs';
import { ApiFailure, download } from '@precinct/shared-auth';
import { messages, toast } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import type { ChosenJobs } from './chosen-jobs';

export function MassPrintDialog({
  input,
  described,
  count,
  onClose,
}: ChosenJobs & { count: number }): ReactElement {
  const [isPrinting, setPrinting] = useState(false);
  const isTooMany = count > limits.reportRecords;

  async function print(): Promise<void> {
    setPrinting(true);
    try {
      await download(jobActionsApi.massPrint, input);
      onClose();
    } catch (error) {
      // A refusal has been shown in the server's own words.
      if (!(error instanceof ApiFailure && error.status === 422)) toast.danger(messages.massPrintFailed);
    } finally {
      setPrinting(false);
    }
  }

  const ready = isPrinting ? 'Making the PDF…' : 'One PDF, with the report of each job.';
  return (
    <Modal
      open
      title={`Mass Print: ${described}`}
      style={{ top: 48 }}
      okText="Print"
      okButtonProps={{ disabled: isTooMany }}
      confirmLoading={isPrinting}
      onOk={() => void print()}
      onCancel={onClose}
    >
      <p role="status">
        {isTooMany ? `Select at most ${limits.reportRecords} jobs to print at once.` : ready}
      </p>
    </Modal>
  );
}
