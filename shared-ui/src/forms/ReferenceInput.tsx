import { type ReferenceList, referencesApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import { AutoComplete } from 'antd';
import { type ReactElement, useState } from 'react';
import type { Control } from './inputs';
import { useDebounced } from './use-debounced';

/** Free text, for which a reference table's values are suggested. */
export function ReferenceInput({
  list,
  value,
  onChange,
  ...control
}: Control<string> & { list: ReferenceList }): ReactElement {
  // Undefined until the field is entered. Until something is typed, every value is suggested.
  const [typed, setTyped] = useState<string>();
  const search = useDebounced(typed?.trim().slice(0, 200) ?? '');
  const { data } = useApi(referencesApi.search, typed === undefined ? null : { list, search }, {
    quiet: true,
  });

  return (
    <AutoComplete<string>
      {...control}
      value={value ?? ''}
      options={data?.items.map(({ name }) => ({ value: name }))}
      virtual={false}
      onFocus={() => setTyped('')}
      onChange={(text) => {
        setTyped(text);
        onChange?.(text);
      }}
    />
  );
}
