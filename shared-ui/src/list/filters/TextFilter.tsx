import { Dropdown, Input } from 'antd';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useDebounced } from '../../forms/use-debounced';
import { Icon } from '../../theme/Icon';
import type { FilterProps } from './ColumnFilter';
import { type Operator, operatorIn, operatorsOf, takesValue } from './operators';

export function TextFilter({ column, condition, onChange }: FilterProps): ReactElement {
  const applied = String(condition?.value ?? '');
  const [draft, setDraft] = useState<string>();
  const [wanted, setWanted] = useState<Operator>();
  const operator = condition ? operatorIn(column, condition) : (wanted ?? operatorsOf(column)[0]);
  const text = draft ?? applied;
  // The draft stands only until the list has caught up, so that a filter cleared elsewhere empties the box.
  if (draft === applied) setDraft(undefined);

  const send = ({ type, function: name }: Operator, value: string | undefined): void =>
    onChange({ type, function: name, value });
  const settled = useDebounced(draft);
  const sendSettled = useEffectEvent((value: string) => send(operator, value));
  useEffect(() => {
    if (settled !== undefined) sendSettled(settled);
  }, [settled]);

  function choose(next: Operator): void {
    setWanted(takesValue(next) ? next : undefined);
    send(next, takesValue(next) ? text : undefined);
  }

  const menu = {
    selectedKeys: [operator.label],
    items: operatorsOf(column).map((one) => ({
      key: one.label,
      label: one.label,
      onClick: () => choose(one),
    })),
  };
  return (
    <Input
      size="small"
      aria-label={`Filter by ${column.label}`}
      maxLength={200}
      placeholder={operator.function === 'ilike' ? 'Any' : operator.label}
      readOnly={!takesValue(operator)}
      value={text}
      onChange={({ target }) => setDraft(target.value)}
      suffix={
        <Dropdown menu={menu} trigger={['click']} autoFocus>
          <button
            type="button"
            className="bare-button soft"
            aria-label={`How to match ${column.label}: ${operator.label}`}
          >
            <Icon name="match" size={12} />
          </button>
        </Dropdown>
      }
    />
  );
}
