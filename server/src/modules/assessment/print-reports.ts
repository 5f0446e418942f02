import {
  formatMoney,
  formatMonth,
  formatNumber,
  limits,
  type ParsedInputOf,
  sumMoney,
} from '@precinct/shared-api';
import {
  type AssessmentReport,
  assessmentsApi,
  scoreSources,
  sourceLabels,
} from '@precinct/shared-api/assessment';
import type { Content } from 'pdfmake/interfaces';
import {
  type Context,
  factsTable,
  printTable,
  refuse,
  reportPdf,
  type Route,
  route,
  type TableColumn,
  tableFile,
  titleOf,
} from '../../platform';
import { letterheadOf, settingsOf } from '../contracts';
import { itemList } from './assessed-items';
import { type AssessedMonth, findMonth } from './assessed-month';
import { deductionList } from './enter-findings';
import { workOutReport } from './work-out-report';

type Input = ParsedInputOf<typeof assessmentsApi.exportFinal>;

interface Sheet {
  columns: TableColumn[];
  rows: object[];
  totals?: Record<string, string | null>;
}

const at = (key: string, label: string, kind: TableColumn['kind'], width: number): TableColumn => ({
  key,
  label,
  kind,
  width,
});

function scoreSheet({
  properties,
  score,
  score_deduction,
  rate_deduction,
  total_deduction,
}: AssessmentReport): Sheet {
  return {
    columns: [
      at('property_name', 'Property', 'text', 80),
      at('monthly_sum', 'Monthly sum', 'money', 54),
      ...scoreSources.map((source) => at(source, `${sourceLabels[source]} (%)`, 'number', 48)),
      at('adjustment', 'Adjusted by', 'number', 42),
      at('score', 'Score', 'number', 34),
      at('score_deduction', 'For the score', 'money', 52),
      at('rate_deduction', 'By rate', 'money', 52),
      at('total_deduction', 'Deducted', 'money', 52),
    ],
    rows: properties.map((property) => ({
      ...property,
      ...Object.fromEntries(scoreSources.map((source) => [source, property.sources[source].percent])),
      total_deduction: sumMoney([property.score_deduction, property.rate_deduction]),
    })),
    totals: { score, score_deduction, rate_deduction, total_deduction },
  };
}

async function deductionSheet(ctx: Context, input: Input, assessed: AssessedMonth): Promise<Sheet> {
  const { items } = await deductionList.page(ctx, { ...input, assessed });
  return {
    columns: [
      at('property_name', 'Property', 'text', 110),
      at('description', 'Breach', 'text', 180),
      at('quantity', 'Quantity', 'number', 46),
      at('unit', 'Unit', 'text', 56),
      at('rates', 'Rate', 'money', 60),
      at('total', 'Total', 'money', 66),
      at('remarks', 'Remarks', 'text', 170),
    ],
    rows: items,
    totals: { total: sumMoney(items.map(({ total }) => total)) },
  };
}

async function orderSheet(ctx: Context, input: Input, assessed: AssessedMonth): Promise<Sheet> {
  const { items, total } = await itemList.page(ctx, { ...input, assessed, source: 'orders', limit: -1 });
  if (total > items.length)
    refuse(
      `The month has more than ${limits.listRows.toLocaleString('en')} orders. Export them from the list of orders`,
    );
  return {
    columns: [
      at('number', 'Order', 'text', 84),
      at('property_name', 'Property', 'text', 100),
      at('description', 'Work', 'text', 200),
      at('due_date', 'Due', 'date', 58),
      at('done_date', 'Done', 'date', 58),
      at('outcome', 'Outcome', 'text', 48),
      at('excuse', 'Excused because', 'text', 140),
    ],
    rows: items,
  };
}

function notesOf({ properties, damages }: AssessmentReport): string[] {
  return [
    ...properties.flatMap(({ property_name, adjustment_reason, remarks }) => [
      ...(adjustment_reason ? [`${property_name} was adjusted: ${adjustment_reason}`] : []),
      ...(remarks ? [`${property_name}: ${remarks}`] : []),
    ]),
    ...damages.map(
      ({ ld_number, status, total }) => `Damages ${ld_number}, ${status}: ${formatMoney(total)}`,
    ),
  ];
}

/** A spreadsheet holds the first sheet alone. */
function printing(
  endpoint: typeof assessmentsApi.exportFinal,
  title: string,
  sheetsOf: (
    ctx: Context,
    input: Input,
    assessed: AssessedMonth,
    report: AssessmentReport,
  ) => Promise<[Sheet, ...Sheet[]]>,
  withNotes = false,
): Route {
  return route(endpoint, async (ctx, input) => {
    const assessed = await findMonth(ctx, input);
    const report = await workOutReport(ctx, assessed);
    const sheets = await sheetsOf(ctx, input, assessed, report);
    const name = `${title} ${report.supplier_contract_code} ${report.month.slice(0, 7)}`;
    if (input.format === 'xlsx') return tableFile(name, 'xlsx', sheets[0].columns, sheets[0].rows);
    const page: Content = [
      titleOf(title),
      factsTable([
        ['Supplier', `${report.supplier_name}, ${report.supplier_contract_code}`],
        ['Month', formatMonth(report.month)],
        ['Status', report.status === 'Final' ? 'Final' : 'Not final: the figures may still change'],
        ['Pass score', formatNumber(report.pass_score)],
      ]),
      ...sheets.map(({ columns, rows, totals }) => ({
        stack: [printTable(columns, rows, totals)],
        marginTop: 12,
      })),
      { text: withNotes ? notesOf(report).join('\n') : '', marginTop: 12 },
    ];
    return reportPdf(
      name,
      await letterheadOf(ctx, await settingsOf(ctx, report.contract_id)),
      [page],
      'landscape',
    );
  });
}

export const printRoutes: Route[] = [
  printing(assessmentsApi.exportOrders, 'Inspection by order', async (ctx, input, assessed) => [
    await orderSheet(ctx, input, assessed),
  ]),
  printing(assessmentsApi.exportDeductions, 'Rates of deduction', async (ctx, input, assessed) => [
    await deductionSheet(ctx, input, assessed),
  ]),
  printing(
    assessmentsApi.exportInterim,
    'Interim report',
    (_ctx, _input, _assessed, report) => Promise.resolve([scoreSheet(report)]),
    true,
  ),
  printing(
    assessmentsApi.exportFinal,
    'Final report',
    async (ctx, input, assessed, report) => {
      if (report.status !== 'Final') refuse(`${formatMonth(report.month)} has no final report yet`);
      const deductions = await deductionSheet(ctx, input, assessed);
      return deductions.rows.length > 0 ? [scoreSheet(report), deductions] : [scoreSheet(report)];
    },
    true,
  ),
];
