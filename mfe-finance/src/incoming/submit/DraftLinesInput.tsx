import { lmuLookups, type SubmittedType } from '@precinct/shared-api/suppliers';
import { type Control, DateInput, DecimalInput, formatNumber, LinesTable, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Findings } from '../Findings';
import type { DocumentDraft, LineChanges, LineEntry } from './document-drafts';
import type { DocumentCheck } from './use-document-check';

interface DraftLinesInputProps extends Control<LineChanges> {
  drafts: DocumentDraft[];
  type: SubmittedType;
  contractId: number | undefined;
  check: DocumentCheck;
}

export function DraftLinesInput({
  value,
  onChange,
  drafts,
  type,
  contractId,
  check,
}: DraftLinesInputProps): ReactElement {
  function control<Key extends keyof LineEntry>(
    draft: DocumentDraft,
    key: Key,
    label: string,
  ): { 'aria-label': string; value: DocumentDraft[Key]; onChange: (typed: LineEntry[Key]) => void } {
    const { order_item_id: id, description } = draft.open;
    return {
      'aria-label': `${label} of ${description}`,
      value: draft[key],
      onChange: (typed: LineEntry[Key]) => onChange?.({ ...value, [id]: { ...value?.[id], [key]: typed } }),
    };
  }

  function item({ open, position }: DocumentDraft): ReactElement {
    const problem = position !== undefined && check.problemAt(position);
    const left = `${formatNumber(open.quantity_left)} of ${formatNumber(open.quantity)} ${open.unit_of_measurement} left`;
    return (
      <>
        {open.description}
        <div className="soft">{[open.sor_code, left].filter(Boolean).join(' · ')}</div>
        {problem && (
          <div role="alert" className="document-line-problem">
            {problem}
          </div>
        )}
        {position !== undefined && <Findings findings={check.result?.findings ?? []} line={position + 1} />}
      </>
    );
  }

  const partColumns = [
    {
      key: 'part_location_id',
      label: 'Part location',
      width: 170,
      render: (draft: DocumentDraft) => (
        <Picker
          {...control(draft, 'part_location_id', 'Part location')}
          lookup={lmuLookups.partLocations}
          params={contractId ? { contract_id: contractId } : null}
          allowClear
          placeholder="None"
          style={{ width: 154 }}
        />
      ),
    },
    {
      key: 'replacement_date',
      label: 'Replaced, if earlier',
      width: 170,
      render: (draft: DocumentDraft) => (
        <DateInput {...control(draft, 'replacement_date', 'Replacement date')} />
      ),
    },
  ] as const;

  return (
    <LinesTable
      lines={drafts}
      empty={`This order has no line that ${type === 'DORJ' ? 'a DORJ' : 'an invoice'} can take.`}
      columns={[
        { key: 'open', label: 'Item', render: item },
        {
          key: 'quantity',
          label: 'Quantity',
          kind: 'number',
          width: 90,
          render: (draft) => <DecimalInput {...control(draft, 'quantity', 'Quantity')} />,
        },
        {
          key: 'unit_price',
          label: 'Unit price',
          kind: 'money',
          width: 124,
          render: (draft) => <DecimalInput money {...control(draft, 'unit_price', 'Unit price')} />,
        },
        ...(type === 'DORJ' ? partColumns : []),
      ]}
    />
  );
}
