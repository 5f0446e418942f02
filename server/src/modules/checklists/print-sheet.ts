import { formatPercent } from '@precinct/shared-api';
import type { Content } from 'pdfmake/interfaces';
import { type Context, linesTable, type PrintOptions, printRemarks, sectionTitle } from '../../platform';
import type { Sheet } from './sheets';

const COLUMNS = [
  { label: 'Group', width: 90 },
  { label: 'Entry', width: 235 },
  { label: 'Answer', width: 116 },
  { label: 'Result', width: 40 },
];

export async function printSheet(
  ctx: Context,
  sheet: Sheet,
  options: PrintOptions & { withPassed: boolean },
  title = sheet.name,
): Promise<Content[]> {
  const { answered, total, failed, score, content_checklist } = sheet;
  const entries = content_checklist.filter(({ result }) => options.withPassed || result !== 'Pass');
  const rows = entries.map(({ group_name, label, kind, value, unit, result, evidence }) => [
    group_name,
    label,
    evidence.length > 0 ? `${kind} given` : value && [value, unit].filter(Boolean).join(' '),
    result === 'Fail' ? 'FAIL' : result,
  ]);
  const printed: Content[] = [
    sectionTitle(title),
    {
      text: `${answered} of ${total} answered, ${failed} failed${score ? `. Score ${formatPercent(score)}` : ''}`,
      margin: [0, 0, 0, 4],
    },
    rows.length > 0 ? linesTable(COLUMNS, rows) : '',
  ];
  for (const { label, evidence, follow_ups } of content_checklist) {
    const remarks = options.withPhotos ? [...evidence, ...follow_ups] : follow_ups;
    printed.push(
      await printRemarks(ctx, { text: label, bold: true, margin: [0, 8, 0, 2] }, remarks, options),
    );
  }
  return printed;
}
