import type { Row } from '@precinct/shared-api';
import type { Report } from '@precinct/shared-api/ledger';
import { type ListColumn, ListScreen, PrintButton, useListContext } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ListTotals } from '../ListTotals';

function PrintView({ endpoint }: { endpoint: Report['pdf'] }): ReactElement {
  return <PrintButton endpoint={endpoint} input={useListContext().request} />;
}

interface ReportListProps<Item extends Row, Params> {
  name: string;
  report: Report<Item, Params>;
  params: NoInfer<Params>;
  columns: readonly ListColumn<NoInfer<Item>>[];
  totals: readonly (keyof NoInfer<Item> & string)[];
  link?: (row: NoInfer<Item>) => string;
  empty: string;
}

/** A report's rows, with the totals, the PDF and the export of what is filtered. */
export function ReportList<Item extends Row, Params extends object>({
  report,
  totals,
  ...screen
}: ReportListProps<Item, Params>): ReactElement {
  const { pdf, totals: sums } = report as unknown as Report;
  return (
    <ListScreen<Item, Params> {...screen} list={report.list} export={report.export}>
      <PrintView endpoint={pdf} />
      <ListTotals endpoint={sums} of={totals} />
    </ListScreen>
  );
}
