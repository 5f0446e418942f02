import { DateInput, useAddressValues } from '@precinct/shared-ui';
import { Radio } from 'antd';
import type { ReactElement } from 'react';
import { ProgrammeFilter } from '../schedules/ProgrammeFilter';
import { statusGroupIn, statusGroups } from './map-filter';

export function MapFilters(): ReactElement {
  const address = useAddressValues();
  return (
    <div className="job-map-filters">
      <Radio.Group
        aria-label="Status"
        optionType="button"
        options={[...statusGroups]}
        value={statusGroupIn(address).value}
        onChange={({ target }) => address.set({ status: target.value as string })}
      />
      <ProgrammeFilter
        value={address.whole('programme')}
        onChange={(programme) => address.set({ programme })}
      />
      <label>
        Planned from
        <DateInput
          aria-label="Planned from"
          value={address.text('from')}
          onChange={(from) => address.set({ from })}
        />
      </label>
      <label>
        to
        <DateInput
          aria-label="Planned to"
          value={address.text('to')}
          onChange={(to) => address.set({ to })}
        />
      </label>
    </div>
  );
}
