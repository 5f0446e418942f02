import { type ReferenceList, referencesApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import { type Control, useDebounced } from '@precinct/shared-ui';
import { AutoComplete } from 'antd';
import { type ReactElement, useState } from 'react';

/** Suggests the values of a reference table, and takes any other text too. */
export function ReferenceInput({
  list,
  value,
  onChange,
  ...control
}: Control<string> & { list: ReferenceList }): ReactElement {
  const [isFocused, setFocused] = useState(false);
  const search = useDebounced(value ?? '').slice(0, 200);
  const { data } = useApi(referencesApi.search, isFocused ? { list, search } : null, {
    quiet: true,
    keepPrevious: true,
  });
  return (
    <AutoComplete
      {...control}
      value={value ?? ''}
      options={data?.items.map(({ name }) => ({ value: name }))}
      onChange={(text: string) => onChange?.(text || null)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    />
  );
}
