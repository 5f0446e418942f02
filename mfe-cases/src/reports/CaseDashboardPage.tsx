import type { DashboardFigure, Filter, OutputOf, Statuses } from '@precinct/shared-api';
import { caseDashboardApi } from '@precinct/shared-api/cases';
import { useApi, useSession } from '@precinct/shared-auth';
import {
  ColumnLayout,
  formatNumber,
  listAddress,
  Loaded,
  Page,
  Section,
  StackedBars,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useReports } from './use-reports';

type Counts = OutputOf<typeof caseDashboardApi.count>;

const tones: Statuses = {
  Breached: 'danger',
  'At risk': 'warning',
  'In time': 'info',
  Met: 'success',
  Running: 'info',
  Open: 'info',
  Done: 'success',
};

const NONE_OPEN = 'No case is open.';
const NONE_RECENT = 'No case was reported in the last six months.';

function FigureLink({
  figure: { label, value, filter },
  page,
}: {
  figure: DashboardFigure;
  page: string;
}): ReactElement {
  return (
    <Link className="figure" to={listAddress(page, filter)}>
      <strong className="figures">{formatNumber(value)}</strong>
      {label}
    </Link>
  );
}

function Charts({
  by_status,
  by_person,
  by_category,
  by_avenue,
  sla,
  mean_rating,
  unread,
}: Counts): ReactElement {
  const { caseList, addressOf } = useReports();
  const ofCases = { tones, link: (filter: Filter): string => listAddress(caseList, filter) };
  return (
    <div className="chart-grid">
      <Section title="Load per person" hint="Open cases, for the twelve who have most.">
        <StackedBars {...ofCases} bars={by_person} by="Person" empty={NONE_OPEN} />
      </Section>
      <Section
        title="Requestors"
        hint="Their ratings of the last six months, out of 5, and their mail that waits."
      >
        <div className="figure-row">
          {mean_rating && <FigureLink figure={mean_rating} page={addressOf('feedback')} />}
          {unread.map((figure) => (
            <FigureLink key={figure.box} figure={figure} page={`/case/emails/${figure.box}`} />
          ))}
        </div>
        {!mean_rating && unread.length === 0 && <p className="notice">No rating yet, and no unread mail.</p>}
      </Section>
      <Section title="Open cases by status">
        <StackedBars {...ofCases} bars={by_status} by="Status" empty={NONE_OPEN} />
      </Section>
      <Section title="By category" hint="The last six months, for the twelve most frequent.">
        <StackedBars {...ofCases} bars={by_category} by="Category" empty={NONE_RECENT} />
      </Section>
      <Section title="SLA" hint="Cases with targets, by the month of their report.">
        <StackedBars {...ofCases} bars={sla} by="Month" empty="No case of the last six months has an SLA." />
      </Section>
      <Section title="By avenue" hint="How the cases of the last six months came in.">
        <StackedBars {...ofCases} bars={by_avenue} by="Avenue" empty={NONE_RECENT} />
      </Section>
    </div>
  );
}

export default function CaseDashboardPage(): ReactElement {
  const { tabs, caseList } = useReports();
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  const query = useApi(caseDashboardApi.count, { contract_id });

  return (
    <Page title="Case reports" subtitle="Each figure opens its list." tabs={tabs}>
      <ColumnLayout>
        <Loaded query={query}>
          {(counts) => (
            <>
              <Section title="Now">
                <div className="figure-row">
                  {counts.today.map((figure) => (
                    <FigureLink key={figure.label} figure={figure} page={caseList} />
                  ))}
                </div>
              </Section>
              <Charts {...counts} />
            </>
          )}
        </Loaded>
      </ColumnLayout>
    </Page>
  );
}
