import './forms.css';
import type { LookupEndpoint, Option } from '@precinct/shared-api';
import { useApi } from '@precinct/shared-auth';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Icon } from '../theme/Icon';
import type { Control } from './inputs';
import { Picker } from './Picker';

interface MultiPickerProps<Params> extends Control<number[]> {
  lookup: LookupEndpoint<Option, Params>;
  params: NoInfer<Params>;
  placeholder?: string;
  empty?: string;
}

function Chosen<Params extends object>({
  lookup,
  params,
  id,
  onRemove,
}: Pick<MultiPickerProps<Params>, 'lookup' | 'params'> & { id: number; onRemove: () => void }): ReactElement {
  const { data } = useApi(lookup, { ...params, id }, { quiet: true });
  const name = data ? (data.items[0]?.name ?? 'Not visible to you') : '…';
  return (
    <li>
      {name}
      <Button
        type="text"
        size="small"
        aria-label={`Remove ${name}`}
        icon={<Icon name="close" size={13} />}
        onClick={onRemove}
      />
    </li>
  );
}

/** Chooses several records by id, one after another. */
export function MultiPicker<Params extends object>({
  value,
  onChange,
  ...picker
}: MultiPickerProps<Params>): ReactElement {
  const ids = value ?? [];
  return (
    <div>
      <Picker
        {...picker}
        style={{ width: '100%' }}
        value={null}
        onChange={(id) => id && !ids.includes(id) && onChange?.([...ids, id])}
      />
      <ul className="chosen-items">
        {ids.map((id) => (
          <Chosen
            key={id}
            lookup={picker.lookup}
            params={picker.params}
            id={id}
            onRemove={() => onChange?.(ids.filter((one) => one !== id))}
          />
        ))}
      </ul>
    </div>
  );
}
