import type { ColumnLayout, DefaultColumns } from '@precinct/shared-api/platform';
import { type Control, Icon } from '@precinct/shared-ui';
import { Button, Checkbox } from 'antd';
import type { ReactElement } from 'react';
import './default-columns.css';

/** Its value is the JSON text of a layout, whose widths it leaves alone. */
export function ColumnOrderInput({
  id,
  value,
  onChange,
  disabled,
  labels,
}: Control<string> & Pick<DefaultColumns, 'labels'>): ReactElement {
  const layout = JSON.parse(value ?? '') as ColumnLayout;
  const { show } = layout;
  const keys = [...new Set([...show, ...labels.map(({ key }) => key), ...layout.hide])];

  const arrange = (next: string[]): void =>
    onChange?.(JSON.stringify({ ...layout, show: next, hide: keys.filter((key) => !next.includes(key)) }));
  function move(key: string, to: number): void {
    const others = show.filter((one) => one !== key);
    arrange([...others.slice(0, to), key, ...others.slice(to)]);
  }

  return (
    <ul id={id} className="column-order">
      {keys.map((key, at) => {
        const label = labels.find((one) => one.key === key)?.label ?? key;
        const isShown = at < show.length;
        return (
          <li key={key}>
            <Checkbox
              checked={isShown}
              disabled={disabled || (isShown && show.length === 1)}
              onChange={() => arrange(isShown ? show.filter((one) => one !== key) : [...show, key])}
            >
              {label}
            </Checkbox>
            {isShown && !disabled && (
              <>
                <Button
                  type="text"
                  size="small"
                  aria-label={`Move ${label} up`}
                  icon={<Icon name="sort-ascending" />}
                  disabled={at === 0}
                  onClick={() => move(key, at - 1)}
                />
                <Button
                  type="text"
                  size="small"
                  aria-label={`Move ${label} down`}
                  icon={<Icon name="sort-descending" />}
                  disabled={at === show.length - 1}
                  onClick={() => move(key, at + 1)}
                />
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}
