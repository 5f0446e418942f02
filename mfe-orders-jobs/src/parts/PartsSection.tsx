import { type PartReplacement, type ReplacedPart, replacedPartsApi } from '@precinct/shared-api/lifts';
import { useCan } from '@precinct/shared-auth';
import { formatDate, Icon, LinesTable, Section, StatusTag } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { DeleteRowButton } from './DeleteRowButton';
import { replacementAddress } from './part-address';
import { PartDialog } from './PartDialog';

function PartName({
  part: { sor_code, part, under_warranty: warranty },
}: {
  part: ReplacedPart;
}): ReactElement {
  return (
    <>
      <span className="soft">{sor_code}</span> {part}
      {warranty && (
        <div>
          <StatusTag status="Under warranty" tones={{ 'Under warranty': 'warning' }} />{' '}
          <Link to={replacementAddress({ id: warranty.replacement_id })}>
            {warranty.replacement_number}, until {formatDate(warranty.warranty_end)}
          </Link>
        </div>
      )}
    </>
  );
}

export function PartsSection({ record }: { record: PartReplacement }): ReactElement {
  const can = useCan();
  const [dialog, setDialog] = useState<{ partId?: number }>();
  const may = (action: 'create' | 'update' | 'delete'): boolean =>
    record.status === 'Draft' && can(replacedPartsApi[action].access, record);
  const changes = (part: ReplacedPart): ReactElement => (
    <span style={{ whiteSpace: 'nowrap' }}>
      {may('update') && (
        <Button
          type="link"
          size="small"
          aria-label={`Edit ${part.part}`}
          onClick={() => setDialog({ partId: part.id })}
        >
          Edit
        </Button>
      )}
      {may('delete') && <DeleteRowButton endpoint={replacedPartsApi.delete} id={part.id} name={part.part} />}
    </span>
  );
  return (
    <Section
      title="Parts"
      actions={
        may('create') && (
          <Button
            type={record.items.length === 0 ? 'primary' : 'default'}
            icon={<Icon name="add" />}
            onClick={() => setDialog({})}
          >
            Add part
          </Button>
        )
      }
    >
      <LinesTable
        lines={record.items}
        empty="No part is listed. A record needs one before it can be confirmed."
        totals={{ 'Cost before GST': record.total }}
        columns={[
          { key: 'part', label: 'Part', render: (part) => <PartName part={part} /> },
          { key: 'part_location', label: 'Part location', width: 104 },
          { key: 'warranty_end', label: 'Warranty ends', kind: 'date', width: 112 },
          { key: 'quantity', label: 'Quantity', kind: 'number' },
          { key: 'unit_price', label: 'Unit price', kind: 'money', width: 90 },
          { key: 'cost', label: 'Cost', kind: 'money' },
          ...(may('update') || may('delete')
            ? [{ key: 'id', label: 'Actions', width: 110, render: changes } as const]
            : []),
        ]}
      />
      {dialog && (
        <PartDialog
          record={record}
          part={record.items.find(({ id }) => id === dialog.partId)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Section>
  );
}
