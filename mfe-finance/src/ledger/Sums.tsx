import './ledger.css';
import { formatMoney } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** Amounts by label, side by side. */
export function Sums({ amounts }: { amounts: Record<string, string | undefined> }): ReactElement {
  return (
    <div role="group" aria-label="Totals">
      <dl className="list-sums figures">
        {Object.entries(amounts).map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatMoney(amount)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
