import type { DataEndpoint, InputOf } from '@precinct/shared-api';
import type { Copied } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { allowsRows, FormDialog, Icon, type IconName } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { reportCopied } from './trees/report-copied';

interface CopyActionProps<E extends DataEndpoint> {
  /** One that answers with `Copied`. */
  endpoint: E;
  /** Without `contract_id`, the button shows to those who may do this on any contract. */
  initial: Partial<InputOf<E>> & { contract_id?: number };
  label: string;
  icon: IconName;
  /** What it adds. */
  noun: readonly [one: string, many: string];
  primary?: boolean;
  submitLabel?: string;
  /** The form's fields. */
  children: ReactNode;
}

/** A toolbar action that adds several records at once, and says how many were there already. */
export function CopyAction<E extends DataEndpoint>({
  label,
  icon,
  noun,
  primary,
  submitLabel = 'Add',
  ...form
}: CopyActionProps<E>): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (!allowsRows(useCan(), form.endpoint, { contract_id: form.initial.contract_id, lft: null })) return null;

  return (
    <>
      <Button
        type={primary ? 'primary' : 'default'}
        icon={<Icon name={icon} />}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && (
        <FormDialog
          {...form}
          title={label}
          submitLabel={submitLabel}
          onClose={() => setOpen(false)}
          onSaved={(copied) => reportCopied(copied as Copied, noun)}
        />
      )}
    </>
  );
}
