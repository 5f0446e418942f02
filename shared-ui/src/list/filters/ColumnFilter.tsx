import type { Condition } from '@precinct/shared-api';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { Column } from '../columns/list-columns';
import { useListContext } from '../list-context';
import { operatorsOf } from './operators';
import { RangeFilter } from './RangeFilter';
import { TextFilter } from './TextFilter';

export interface FilterProps {
  column: Column;
  condition: Condition | undefined;
  onChange: (condition: Condition | undefined) => void;
}

function ChoiceFilter({ column, condition, onChange }: FilterProps): ReactElement {
  const [{ type }] = operatorsOf(column);
  const shared = {
    size: 'small',
    allowClear: true,
    placeholder: 'Any',
    popupMatchSelectWidth: false,
    virtual: false,
    'aria-label': `Filter by ${column.label}`,
  } as const;
  if (column.kind === 'boolean') {
    return (
      <Select
        {...shared}
        options={[
          { value: 'true', label: 'Yes' },
          { value: 'false', label: 'No' },
        ]}
        value={condition && String(condition.value)}
        onChange={(value?: string) =>
          onChange(value ? { type, function: '=', value: value === 'true' } : undefined)
        }
      />
    );
  }
  const values = [condition?.value ?? []].flat().map(String);
  return (
    <Select
      {...shared}
      mode="multiple"
      showSearch={false}
      maxTagCount={0}
      tagRender={() => (
        <span className="filter-summary">{values.length === 1 ? values[0] : `${values.length} chosen`}</span>
      )}
      options={column.choices?.map((value) => ({ value, label: value }))}
      value={values}
      onChange={(value: string[]) => onChange({ type, function: '=', value })}
    />
  );
}

/** A column's control in the filter row. */
export function ColumnFilter({ column }: { column: Column }): ReactElement | null {
  const { view, change } = useListContext();
  if (column.origin === 'screen') return null;
  const props: FilterProps = {
    column,
    condition: view.filter[column.key],
    onChange: (condition) => change({ type: 'filter', column: column.key, condition }),
  };
  const operators = operatorsOf(column);
  if (operators[0].function === 'ilike') return <TextFilter {...props} />;
  return operators.some((operator) => operator.function === 'between') ? (
    <RangeFilter {...props} />
  ) : (
    <ChoiceFilter {...props} />
  );
}
