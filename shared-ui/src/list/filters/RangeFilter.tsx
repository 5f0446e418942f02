import { compareDecimals, field } from '@precinct/shared-api';
import { Button, Flex, Popover, Radio } from 'antd';
import { type FormEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { DateInput } from '../../forms/DateInput';
import { DecimalInput } from '../../forms/inputs';
import type { FilterProps } from './ColumnFilter';
import { describeCondition, operatorIn, operatorsOf, takesValue } from './operators';

const NUMBER = /^-?\d{1,20}(\.\d{1,10})?$/;

function problemWith(ends: (string | null)[], isDate: boolean): string | undefined {
  const isReadable = (end: string): boolean =>
    isDate ? field.date.safeParse(end).success : NUMBER.test(end);
  if (ends.some((end) => end !== null && !isReadable(end)))
    return isDate ? 'Enter a date, such as 25/04/2026' : 'Enter a number, such as 1200.50';
  const [from, to] = ends;
  const isReversed = from && to && (isDate ? from > to : compareDecimals(from, to) > 0);
  return isReversed ? 'The range ends before it starts' : undefined;
}

function RangeForm({ column, condition, onChange }: FilterProps): ReactElement {
  const [operator, setOperator] = useState(operatorIn(column, condition));
  const [ends, setEnds] = useState(() =>
    [0, 1].map((at) => [condition?.value].flat()[at]?.toString() ?? null),
  );
  const form = useRef<HTMLFormElement>(null);
  useEffect(
    () => form.current?.querySelector<HTMLElement>('input:checked')?.focus({ preventScroll: true }),
    [],
  );

  const isDate = column.kind === 'date' || column.kind === 'instant';
  const Value = isDate ? DateInput : DecimalInput;
  const labels = !takesValue(operator) ? [] : operator.function === 'between' ? ['From', 'To'] : ['Value'];
  const used = ends.slice(0, labels.length);
  const problem = problemWith(used, isDate);

  function submit(event: FormEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (!problem)
      onChange({
        type: operator.type,
        function: operator.function,
        value: used.length === 2 ? used : used[0],
      });
  }

  return (
    <form ref={form} className="range-filter" aria-label={`${column.label} filter`} onSubmit={submit}>
      <Radio.Group
        vertical
        value={operator.label}
        options={operatorsOf(column).map((one) => ({
          value: one.label,
          label: one.label,
          onChange: () => setOperator(one),
        }))}
      />
      {labels.map((label, at) => (
        <Value
          key={at}
          aria-label={label}
          value={ends[at]}
          onChange={(value) => setEnds(ends.with(at, value))}
        />
      ))}
      {problem && <span role="alert">{problem}</span>}
      <Flex justify="space-between">
        <Button size="small" onClick={() => onChange(undefined)}>
          Clear
        </Button>
        <Button size="small" type="primary" htmlType="submit">
          Apply
        </Button>
      </Flex>
    </form>
  );
}

/** For numbers and dates, whose ranges do not fit in a column's width. */
export function RangeFilter({ column, condition, onChange }: FilterProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const valueId = useId();
  const button = useRef<HTMLButtonElement>(null);
  const apply: FilterProps['onChange'] = (next) => {
    onChange(next);
    setOpen(false);
    button.current?.focus();
  };
  return (
    <div className={`filter-button ${condition ? '' : 'soft'}`}>
      <span id={valueId}>{condition ? describeCondition(column, condition) : 'Any'}</span>
      <Popover
        trigger="click"
        placement="bottomLeft"
        arrow={false}
        destroyOnHidden
        open={isOpen}
        onOpenChange={setOpen}
        content={<RangeForm column={column} condition={condition} onChange={apply} />}
      >
        <button
          ref={button}
          type="button"
          className="bare-button"
          aria-label={`Filter by ${column.label}`}
          aria-describedby={valueId}
          aria-haspopup="dialog"
          aria-expanded={isOpen}
        />
      </Popover>
    </div>
  );
}
