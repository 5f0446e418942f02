import { type InputOf, sumMoney } from '@precinct/shared-api';
import {
  type AllocationLine,
  isDeduction,
  type PaymentSource,
  sourcesApi,
} from '@precinct/shared-api/finance';
import { useApi } from '@precinct/shared-auth';
import { type Control, DecimalInput, formatMoney, LinesTable, Loaded } from '@precinct/shared-ui';
import { Checkbox } from 'antd';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { allocationTotals, unsigned } from './allocation-totals';

interface Allocation {
  source_id: number;
  amount?: string | null;
}

interface SourcesInputProps extends Control<Allocation[]> {
  /** Null until the contract and the payee are chosen. */
  payee: Pick<InputOf<typeof sourcesApi.list>, 'contract_id' | 'pay_to_type' | 'pay_to_id'> | null;
  /** The lines that the document has already. Here only their amounts can change. */
  held?: AllocationLine[];
  /** For a voucher, which comes to a sum to pay. */
  showsTotals?: boolean;
  /** Damages for a missed SLA start ticked. */
  ticksBreaches?: boolean;
}

/** A payee's open documents, to tick and to draw on in whole or in part. */
export function SourcesInput({
  value,
  onChange,
  payee,
  held = [],
  showsTotals,
  ticksBreaches,
}: SourcesInputProps): ReactElement {
  const query = useApi(sourcesApi.list, payee && { ...payee, limit: -1 });
  const standing = (ticksBreaches ? (query.data?.items ?? []) : [])
    .filter((source) => source.is_for_breach && !sourcesApi.list.whyNotSelectable?.(source))
    .map(({ id }) => id);
  const tickStanding = useEffectEvent(() => {
    const added = standing.filter((id) => !value?.some(({ source_id }) => source_id === id));
    if (added.length > 0) onChange?.([...(value ?? []), ...added.map((source_id) => ({ source_id }))]);
  });
  const standingIds = standing.join();
  useEffect(() => tickStanding(), [standingIds]);
  if (!payee) return <p className="soft">Choose the contract and the payee, to see their open documents.</p>;

  const chosen = value ?? [];
  const chosenOf = ({ id }: PaymentSource): Allocation | undefined =>
    chosen.find(({ source_id }) => source_id === id);
  const heldOf = ({ id }: PaymentSource): AllocationLine | undefined =>
    held.find(({ source_id }) => source_id === id);
  const available = (source: PaymentSource): string =>
    sumMoney([source.balance, heldOf(source)?.item_total ?? '0']);
  const whyNot = (source: PaymentSource): string | undefined =>
    heldOf(source) ? undefined : sourcesApi.list.whyNotSelectable?.(source);

  const tick = ({ id }: PaymentSource, isTicked: boolean): void =>
    onChange?.(
      isTicked ? [...chosen, { source_id: id }] : chosen.filter(({ source_id }) => source_id !== id),
    );
  const draw = ({ id }: PaymentSource, amount: string | null): void =>
    onChange?.(chosen.map((one) => (one.source_id === id ? { ...one, amount } : one)));
  const totalsOf = (sources: PaymentSource[]): ReturnType<typeof allocationTotals> =>
    allocationTotals(
      sources.filter(chosenOf).map((source) => ({
        type: source.item_type,
        available: unsigned(available(source)),
        amount: chosenOf(source)?.amount,
      })),
    );

  return (
    <Loaded query={query}>
      {({ items }) => (
        <LinesTable
          lines={items}
          empty="This payee has no open documents on this contract."
          totals={showsTotals ? totalsOf(items) : undefined}
          columns={[
            {
              key: 'item_number',
              label: 'Number',
              width: 170,
              render: (source) => (
                <Checkbox
                  checked={Boolean(chosenOf(source))}
                  disabled={Boolean(heldOf(source)) || (Boolean(whyNot(source)) && !chosenOf(source))}
                  onChange={({ target }) => tick(source, target.checked)}
                >
                  {/* A disabled label is too faint to read. */}
                  <span style={{ color: 'var(--text)' }}>{source.item_number}</span>
                </Checkbox>
              ),
            },
            { key: 'item_type', label: 'Document', width: 100 },
            {
              key: 'item_description',
              label: 'Reference',
              render: (source) => source.item_reference_number ?? source.item_description,
            },
            { key: 'due_date', label: 'Due', kind: 'date', width: 110 },
            { key: 'item_total', label: 'Total', kind: 'money' },
            {
              key: 'balance',
              label: 'Open',
              kind: 'money',
              render: (source) => formatMoney(available(source)),
            },
            {
              key: 'id',
              label: 'Part amount',
              kind: 'money',
              width: 220,
              render: (source) =>
                chosenOf(source) ? (
                  <DecimalInput
                    money
                    aria-label={`Amount of ${source.item_number}`}
                    placeholder={
                      showsTotals && !isDeduction(source.item_type) ? 'All of it' : 'As much as fits'
                    }
                    value={chosenOf(source)?.amount}
                    onChange={(amount) => draw(source, amount)}
                  />
                ) : (
                  <span className="soft">{whyNot(source)}</span>
                ),
            },
          ]}
        />
      )}
    </Loaded>
  );
}
