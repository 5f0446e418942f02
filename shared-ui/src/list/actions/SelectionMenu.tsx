import { type AccessRule, formatCount } from '@precinct/shared-api';
import { useCan } from '@precinct/shared-auth';
import { Button, Dropdown } from 'antd';
import { type ReactNode, useState } from 'react';
import { messages } from '../../messages';
import { Icon } from '../../theme/Icon';
import { toast } from '../../theme/toast';
import { useListContext } from '../list-context';
import { useSelectableRows } from './selectable';
import type { OpenSelection } from './selection-actions';
import { allowsRows } from './use-allowed';

interface SelectionOption {
  endpoint: AccessRule;
  label: string;
  dialog: (selection: OpenSelection) => ReactNode;
}

/** The toolbar's Option menu. Each of its items opens a dialog about the selected rows, and `false` leaves one out. */
export function SelectionMenu({ options }: { options: (SelectionOption | false)[] }): ReactNode {
  const { request, selectedCount, bulkInput, endpoint } = useListContext();
  const can = useCan();
  const [opened, setOpened] = useState<Omit<OpenSelection, 'close'> & { label: string }>();
  const rows = { contract_id: request.filter.contract_id?.value as number | undefined, ...request };
  const allowed = options.filter((one) => one !== false).filter((one) => allowsRows(can, one.endpoint, rows));
  useSelectableRows(allowed.length > 0);
  if (allowed.length === 0) return null;

  function open(label: string): void {
    if (selectedCount === 0) return toast.warning(messages.noSelection);
    setOpened({ label, input: bulkInput, described: formatCount(selectedCount, endpoint.noun) });
  }

  const items = allowed.map(({ label }) => ({ key: label, label, onClick: () => open(label) }));
  const chosen = allowed.find(({ label }) => label === opened?.label);
  return (
    <>
      <Dropdown menu={{ items }} trigger={['click']} autoFocus>
        <Button icon={<Icon name="down" />} iconPlacement="end">
          Option
        </Button>
      </Dropdown>
      {opened && chosen?.dialog({ ...opened, close: () => setOpened(undefined) })}
    </>
  );
}
