import './rates.css';
import { ratesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { formatCount, LinesTable, Loaded } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';

const { adjustPrices, list } = ratesApi;

/** What an adjustment would do, as soon as the form says enough. */
export function AdjustmentPreview({ adjustment }: { adjustment: object }): ReactElement {
  const { data: input } = adjustPrices.input.safeParse({ ...adjustment, dry_run: true });
  const query = useApi(adjustPrices, input ?? null, { quiet: true });
  if (!input)
    return (
      <p className="adjustment-preview soft">Enter the change to see the new prices before they are saved.</p>
    );
  return (
    <div className="adjustment-preview">
      <Loaded query={query}>
        {({ total, prices, skipped }) => (
          <>
            <p role="status">
              {formatCount(total, list.noun)} will get a new price. Orders already raised keep theirs.
              {total > prices.length && ` These are the first ${prices.length}.`}
            </p>
            {skipped.length > 0 && (
              <Alert
                type="warning"
                showIcon
                title={`${formatCount(skipped.length, list.noun)} will be skipped`}
                description={[...new Set(skipped.map(({ reason }) => reason))].slice(0, 5).join('; ')}
              />
            )}
            {total > 0 && (
              <div className="adjusted-prices" role="group" aria-label="New prices" tabIndex={0}>
                <LinesTable
                  lines={prices}
                  columns={[
                    { key: 'sor_code', label: 'Code' },
                    { key: 'name', label: 'Name' },
                    { key: 'before', label: 'Old price', kind: 'money', width: 110 },
                    { key: 'after', label: 'New price', kind: 'money', width: 110 },
                  ]}
                />
              </div>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
