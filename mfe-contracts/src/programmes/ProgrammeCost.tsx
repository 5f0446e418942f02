import { anyOf } from '@precinct/shared-api';
import { inUseStatuses, type Programme } from '@precinct/shared-api/contracts';
import { Facts, formatCount, formatMoney, LinkIfAllowed, listAddress, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { contractTab } from '../addresses';

/** The count opens the list of what was counted. */
function Subjects({ programme }: { programme: Programme }): ReactElement {
  const { contract_id, equipment_group_id, property_type, subject_count } = programme;
  const place = { contract_id, anywhere: true };
  if (property_type) {
    const properties = listAddress(contractTab(contract_id, 'properties'), { type: anyOf([property_type]) });
    return (
      <LinkIfAllowed access="properties:read" place={place} to={properties}>
        {formatCount(subject_count, ['property', 'properties'])}
      </LinkIfAllowed>
    );
  }
  const inUse = listAddress(contractTab(contract_id, 'equipment'), { status: anyOf([...inUseStatuses]) });
  return (
    <LinkIfAllowed access="equipment:read" place={place} to={`${inUse}&type=${equipment_group_id}`}>
      {formatCount(subject_count, ['asset in use', 'assets in use'])}
    </LinkIfAllowed>
  );
}

export function ProgrammeCost({ programme }: { programme: Programme }): ReactElement {
  const { unit_price, yearly_cost } = programme;
  return (
    <Section
      title="Cost"
      hint={yearly_cost ? "At today's price." : 'A yearly cost needs a rate and a recurrence.'}
    >
      <Facts
        items={{
          Covers: <Subjects programme={programme} />,
          'Price per visit': formatMoney(unit_price),
          'Cost per year': <strong>{formatMoney(yearly_cost)}</strong>,
        }}
      />
    </Section>
  );
}
