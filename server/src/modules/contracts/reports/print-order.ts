import { formatMoney, formatNumber } from '@precinct/shared-api';
import type { ContractSettings } from '@precinct/shared-api/contracts';
import type { Content } from 'pdfmake/interfaces';
import {
  type Download,
  factsTable,
  linesTable,
  reportPdf,
  sectionTitle,
  type SystemContext,
  titleOf,
} from '../../../platform';
import { letterheadOf } from './letterhead';

interface PrintedLine {
  sor_code: string | null;
  description: string;
  quantity: string;
  unit_of_measurement: string;
  unit_price: string;
  net_amount: string;
}

export interface PrintedOrder {
  order_number: string;
  facts: [label: string, value: string | null][];
  lines: PrintedLine[];
  total: string;
  /** What the stamp says beneath its text, such as who issued the order and when. */
  confirmation: string;
}

const STAMP_WIDTH = 220;
const STAMP_INDENTS = { Left: 0, Centre: 143, Right: 286 };

function stamp(
  { stamp_position, stamp_has_border, stamp_text, stamp_lines }: ContractSettings,
  confirmation: string,
): Content {
  if (stamp_position === 'None') return '';
  const signingLines = Array.from({ length: stamp_lines }, (): Content => ({
    canvas: [{ type: 'line', x1: 0, y1: 0, x2: STAMP_WIDTH - 16, y2: 0, lineWidth: 0.5 }],
    margin: [0, 28, 0, 0],
  }));
  const stack: Content[] = [{ text: stamp_text, bold: true }, { text: confirmation }, ...signingLines];
  return {
    unbreakable: true,
    margin: [STAMP_INDENTS[stamp_position], 24, 0, 0],
    layout: stamp_has_border ? undefined : 'noBorders',
    table: { widths: [STAMP_WIDTH], body: [[{ stack, margin: 8 }]] },
  };
}

function lines({ prints_prices }: ContractSettings, order: PrintedOrder): Content[] {
  const prices = [
    { label: 'Unit price', width: 64, isFigure: true },
    { label: 'Amount', width: 72, isFigure: true },
  ];
  const columns = [
    { label: 'Rate', width: 60 },
    { label: 'Work', width: prints_prices ? 181 : 333 },
    { label: 'Quantity', width: 50, isFigure: true },
    { label: 'Unit', width: 40 },
    ...(prints_prices ? prices : []),
  ];
  const rows = order.lines.map((line) => [
    line.sor_code,
    line.description,
    formatNumber(line.quantity),
    line.unit_of_measurement,
    formatMoney(line.unit_price),
    formatMoney(line.net_amount),
  ]);
  const total: Content = {
    text: `Total before GST ${formatMoney(order.total)}`,
    bold: true,
    alignment: 'right',
    margin: [0, 6, 4, 0],
  };
  return [linesTable(columns, rows), prints_prices ? total : ''];
}

/** A work order, as the contract's report configuration says. */
export async function printOrder(
  ctx: SystemContext,
  settings: ContractSettings,
  order: PrintedOrder,
): Promise<Download> {
  const page: Content = [
    titleOf(`${settings.order_title} ${order.order_number}`),
    factsTable(order.facts),
    sectionTitle('Lines'),
    ...lines(settings, order),
    settings.order_terms ? [sectionTitle('Terms'), { text: settings.order_terms }] : '',
    stamp(settings, order.confirmation),
  ];
  return reportPdf(order.order_number, await letterheadOf(ctx, settings), [page]);
}
