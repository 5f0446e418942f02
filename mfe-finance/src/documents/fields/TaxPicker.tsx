import { taxApi } from '@precinct/shared-api/finance';
import { type Control, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** Left empty, a line takes the version in force on its document's date. */
export function TaxPicker({
  placeholder = 'By date',
  ...control
}: Control<number> & { placeholder?: string }): ReactElement {
  return (
    <Picker
      {...control}
      lookup={taxApi.versions}
      params={{}}
      allowClear
      placeholder={placeholder}
      style={{ width: '100%' }}
    />
  );
}
