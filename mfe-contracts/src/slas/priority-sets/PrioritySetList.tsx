import {
  MASTERS,
  type PrioritySet,
  prioritySetsApi,
  type PriorityTimes,
} from '@precinct/shared-api/contracts';
import { fieldsOf, formatMinutes, type ListColumn, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { PriorityRows } from './PriorityRows';

const columns: ListColumn<PrioritySet>[] = [
  { key: 'priority_title', width: 260 },
  {
    key: 'priority_names',
    width: 400,
    grow: true,
    render: ({ priority_options }) =>
      priority_options
        .map((times) => `${times.priority_name} (${formatMinutes(times.complete_minutes)})`)
        .join(', '),
  },
];

const Field = fieldsOf(prioritySetsApi.create);

/** A contract's own priority sets, or without one the master sets. */
export function PrioritySetList({ contract_id }: { contract_id?: number }): ReactElement {
  return (
    <ResourceList
      name={contract_id ? 'client-contract-priority-sets' : 'master-priority-sets'}
      resource={prioritySetsApi}
      params={contract_id ? { contract_id } : MASTERS}
      columns={columns}
      empty={`A set is a template from which SLAs are added. ${contract_id ? 'This contract can use the master sets too.' : 'Every contract can use these.'}`}
      dialogWidth={840}
      initial={{ contract_id, priority_options: [{} as PriorityTimes] }}
      fields={() => (
        <>
          <Field name="priority_title" label="Name of the set" required />
          <PriorityRows />
        </>
      )}
    />
  );
}
