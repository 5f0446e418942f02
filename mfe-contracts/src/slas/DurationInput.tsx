import type { Control } from '@precinct/shared-ui';
import { Flex, InputNumber } from 'antd';
import { type ReactElement, useState } from 'react';

interface Parts {
  hours: number | null;
  minutes: number | null;
}

const split = (total: number | null | undefined): Parts => ({
  hours: Math.floor((total ?? 0) / 60) || null,
  minutes: (total ?? 0) % 60 || null,
});

/** Minutes, entered as hours and minutes. 90 typed as minutes becomes 1 h 30 min on leaving the box. */
export function DurationInput({
  id,
  value,
  onChange,
  label,
}: Control<number> & { label: string }): ReactElement {
  // Carrying minutes into hours at each key would count them again at the next.
  const [typed, setTyped] = useState<Parts>();
  const parts = typed ?? split(value);

  function change(next: Parts): void {
    setTyped(next);
    onChange?.(Math.round((next.hours ?? 0) * 60 + (next.minutes ?? 0)) || null);
  }

  const box = (part: keyof Parts, suffix: string): ReactElement => (
    <InputNumber<number>
      id={part === 'hours' ? id : undefined}
      aria-label={`${label}, ${part}`}
      min={0}
      controls={false}
      changeOnBlur={false}
      suffix={suffix}
      style={{ width: '50%' }}
      value={parts[part]}
      onChange={(count) => change({ ...parts, [part]: count })}
      onBlur={() => setTyped(undefined)}
    />
  );
  return (
    <Flex gap={4}>
      {box('hours', 'h')}
      {box('minutes', 'min')}
    </Flex>
  );
}
