import { equals, formatCount } from '@precinct/shared-api';
import type { Slots } from '@precinct/shared-api/federation';
import { partReplacementsApi, replacementStatuses } from '@precinct/shared-api/lifts';
import { useApi, useCan } from '@precinct/shared-auth';
import { Icon, LinesTable, listAddress, Loaded, Section, StatusTag } from '@precinct/shared-ui';
import { Button, Flex } from 'antd';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { NewReplacementDialog } from './NewReplacementDialog';
import { replacementAddress, REPLACEMENTS } from './part-address';

const LATEST = 8;

export default function EquipmentParts({
  equipmentId: equipment_id,
  contractId: contract_id,
  lft,
  isInUse,
}: Slots['equipment.related']): ReactNode {
  const { list, create } = partReplacementsApi;
  const can = useCan();
  const [isAdding, setAdding] = useState(false);
  const mayRead = can(list.access, { contract_id, lft });
  const query = useApi(list, mayRead ? { equipment_id, limit: LATEST } : null);
  const total = query.data?.total ?? 0;
  if (!mayRead) return null;
  return (
    <Section
      title="Part replacements"
      actions={
        <Flex align="center" gap={12}>
          {total > 0 && (
            <Link to={listAddress(REPLACEMENTS, { equipment_id: equals(equipment_id) })}>
              Open the list: {formatCount(total, list.noun)}
            </Link>
          )}
          {isInUse && can(create.access, { contract_id, lft }) && (
            <Button icon={<Icon name="add" />} onClick={() => setAdding(true)}>
              New part replacement
            </Button>
          )}
        </Flex>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <LinesTable
            lines={items}
            empty="No part of this asset is recorded as replaced."
            columns={[
              {
                key: 'replacement_number',
                label: 'Record no.',
                width: 150,
                render: (row) => <Link to={replacementAddress(row)}>{row.replacement_number}</Link>,
              },
              {
                key: 'status',
                label: 'Status',
                render: (row) => <StatusTag status={row.status} tones={replacementStatuses} />,
              },
              { key: 'parts', label: 'Parts' },
              { key: 'replacement_date', label: 'Replaced', kind: 'date', width: 110 },
              { key: 'total', label: 'Cost', kind: 'money' },
            ]}
          />
        )}
      </Loaded>
      {isAdding && (
        <NewReplacementDialog asset={{ contract_id, equipment_id }} onClose={() => setAdding(false)} />
      )}
    </Section>
  );
}
