import type { BulkResult, DataEndpoint, InputOf } from '@precinct/shared-api';
import { DialogButton, FormDialog, type IconName, toast } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';

interface ConfirmButtonProps<E extends DataEndpoint> {
  label: string;
  icon: IconName;
  question: string;
  endpoint: E;
  input: InputOf<E>;
  success: string;
  danger?: boolean;
  onDone?: () => void;
  /** What will happen. */
  children: ReactNode;
}

/** Asks, then acts on one record. A bulk endpoint that skips the record has its reason shown. */
export function ConfirmButton<E extends DataEndpoint>(props: ConfirmButtonProps<E>): ReactElement {
  const { label, icon, question, endpoint, input, success, danger, onDone, children } = props;

  function report(output: unknown): void {
    const [skipped] = (output as Partial<BulkResult>).skipped ?? [];
    if (skipped) return toast.danger(skipped.reason);
    toast.success(success);
    onDone?.();
  }

  return (
    <DialogButton label={label} icon={icon}>
      {(close) => (
        <FormDialog
          title={question}
          width={460}
          endpoint={endpoint}
          initial={input}
          submitLabel={label}
          danger={danger}
          onSaved={report}
          onClose={close}
        >
          <p>{children}</p>
        </FormDialog>
      )}
    </DialogButton>
  );
}
