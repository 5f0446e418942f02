import type { Control } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';

/** A mail program copies `Ann Tan <ann@example.com>`, which arrives here as three words. Only the address is kept. */
function withoutNames(words: string[]): string[] {
  const kept: string[] = [];
  for (const word of words) {
    const address = /<(.+@.+)>$/.exec(word)?.[1];
    if (address) kept.splice(kept.findLastIndex((one) => one.includes('@')) + 1);
    kept.push(address ?? word);
  }
  return [...new Set(kept)];
}

/** A space, a comma or leaving the field ends an address, so a pasted list is split. */
export function AddressesInput(control: Control<string[]>): ReactElement {
  return (
    <Select
      {...control}
      onChange={(words: string[]) => control.onChange?.(withoutNames(words))}
      mode="tags"
      open={false}
      suffix={null}
      tokenSeparators={[',', ';', ' ']}
      placeholder="name@example.com"
    />
  );
}
