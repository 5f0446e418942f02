import type { Control } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';

/** A space, a comma or leaving the field ends an address, so a pasted list is split. */
export function AddressesInput(control: Control<string[]>): ReactElement {
  return (
    <Select
      {...control}
      mode="tags"
      open={false}
      suffix={null}
      tokenSeparators={[',', ';', ' ']}
      placeholder="name@example.com"
    />
  );
}
