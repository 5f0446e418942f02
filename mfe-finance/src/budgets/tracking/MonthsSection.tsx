import { type Budget, budgetCategories, trackingApi } from '@precinct/shared-api/budgets';
import { useApi } from '@precinct/shared-auth';
import { Loaded, Section, useAddressValues } from '@precinct/shared-ui';
import { Select, Skeleton } from 'antd';
import { lazy, type ReactElement, Suspense } from 'react';
import { addUpMonths } from './month-figures';
import { movementsLink } from './movements-link';

const MonthsChart = lazy(() => import('./MonthsChart'));

export function MonthsSection({ budget }: { budget: Budget }): ReactElement {
  const address = useAddressValues();
  const query = useApi(trackingApi.list, { budget_header_id: budget.id });
  const rows = query.data?.items ?? [];
  const options = [
    ...budgetCategories.map((category) => ({
      value: category,
      label: `All ${category.toLowerCase()} codes`,
      codes: rows.filter((row) => row.budget_category === category),
    })),
    ...rows.map((row) => ({
      value: String(row.id),
      label: `${row.fm_code} · ${row.description}`,
      codes: [row],
    })),
  ].filter(({ codes }) => codes.length > 0);
  const chosen = options.find(({ value }) => value === address.text('code')) ?? options[0];
  return (
    <Section
      title="By month"
      actions={
        chosen && (
          <Select
            aria-label="FM code"
            style={{ width: 320 }}
            showSearch={{ optionFilterProp: 'label' }}
            options={options.map(({ value, label }) => ({ value, label }))}
            value={chosen.value}
            onChange={(code) => address.set({ code })}
          />
        )
      }
    >
      <Loaded query={query}>
        {() =>
          chosen ? (
            <Suspense fallback={<Skeleton active title={false} />}>
              <MonthsChart
                months={addUpMonths(chosen.codes)}
                link={(month) => movementsLink(budget, chosen.codes, month)}
              />
            </Suspense>
          ) : (
            <p className="soft">Nothing is budgeted or spent yet.</p>
          )
        }
      </Loaded>
    </Section>
  );
}
