import { nltPropertiesApi, type NltProperty } from '@precinct/shared-api/cases';
import { LinkIfAllowed, type ListColumn, ListScreen, useAddressValues } from '@precinct/shared-ui';
import { Segmented } from 'antd';
import type { ReactElement } from 'react';
import { NltPage } from './NltPage';

const TYPES = ['Building', 'Unit', 'All'] as const;

const columns: ListColumn<NltProperty>[] = [
  {
    key: 'name',
    width: 220,
    grow: true,
    render: (row) => (
      <LinkIfAllowed
        access="properties:read"
        place={row}
        to={`/v2/contract-client/${row.contract_id}/properties/${row.id}`}
      >
        {row.name}
      </LinkIfAllowed>
    ),
  },
  { key: 'type', width: 110 },
  { key: 'postal_code', width: 130 },
  { key: 'centre_office', width: 150 },
  { key: 'is_covered', width: 110 },
  { key: 'open_cases', width: 130 },
  { key: 'contract_name', width: 200, grow: true },
];

export default function NltPropertiesPage(): ReactElement {
  const address = useAddressValues();
  const type = TYPES.find((one) => one === address.text('type')) ?? 'Building';

  return (
    <NltPage title="NLT properties" subtitle="The locations where NLT cases can be logged.">
      <ListScreen
        name="nlt-properties"
        list={nltPropertiesApi.list}
        export={nltPropertiesApi.export}
        params={{ type }}
        columns={columns}
        empty="Importing covered sites adds them."
      >
        <Segmented
          aria-label="Type"
          options={[...TYPES]}
          value={type}
          onChange={(next) => address.set({ type: next, page: null })}
        />
      </ListScreen>
    </NltPage>
  );
}
