import {
  type AccessRule,
  type BulkEndpoint,
  type DataEndpoint,
  formatCount,
  type InputOf,
  type Selection,
} from '@precinct/shared-api';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';

import type { ApiFormProps } from '../../forms/ApiForm';
import { FormDialog } from '../../forms/FormDialog';
import { messages } from '../../messages';
import { Icon, type IconName } from '../../theme/Icon';
import { toast } from '../../theme/toast';
import { useListContext } from '../list-context';
import { useSelectableRows } from './selectable';
import { useAllowed } from './use-allowed';
import { useBulkOutcome } from './use-bulk-outcome';

export interface OpenSelection {
  /** The list's params, with the ids or the filter. */
  input: Selection;
  /** Such as "3 rates". */
  described: string;
  close: () => void;
}

interface SelectionActionProps {
  endpoint: AccessRule;
  label: string;
  icon: IconName;
  /** The dialog that the button opens. */
  children: (selection: OpenSelection) => ReactNode;
}

/** A toolbar button that opens a dialog about the selected rows. */
export function SelectionAction({ endpoint, label, icon, children }: SelectionActionProps): ReactNode {
  const list = useListContext();
  const [opened, setOpened] = useState<Omit<OpenSelection, 'close'>>();
  const isAllowed = useAllowed(endpoint);
  useSelectableRows(isAllowed);
  if (!isAllowed) return null;

  function open(): void {
    if (list.selectedCount === 0) return toast.warning(messages.noSelection);
    setOpened({ input: list.bulkInput, described: formatCount(list.selectedCount, list.endpoint.noun) });
  }

  return (
    <>
      <Button icon={<Icon name={icon} />} onClick={open}>
        {label}
      </Button>
      {opened && children({ ...opened, close: () => setOpened(undefined) })}
    </>
  );
}

type AnswersInBulk = DataEndpoint & Pick<BulkEndpoint, 'output'>;

interface BulkFormActionProps<E extends AnswersInBulk> extends Pick<
  ApiFormProps<E>,
  'endpoint' | 'initial' | 'toInput' | 'failure' | 'children'
> {
  label: string;
  icon: IconName;
  success: string;
  width?: number;
}

/** A bulk action that asks for more than a yes. Its children are the form's fields. */
export function BulkFormAction<E extends AnswersInBulk>({
  label,
  icon,
  success,
  initial,
  ...form
}: BulkFormActionProps<E>): ReactElement {
  const report = useBulkOutcome(success);
  return (
    <SelectionAction endpoint={form.endpoint} label={label} icon={icon}>
      {({ input, described, close }) => (
        <FormDialog
          {...form}
          title={`${label}: ${described}`}
          submitLabel={label}
          initial={{ ...initial, ...input } as Partial<InputOf<E>>}
          onClose={close}
          onSaved={(result) => report(result)}
        />
      )}
    </SelectionAction>
  );
}
