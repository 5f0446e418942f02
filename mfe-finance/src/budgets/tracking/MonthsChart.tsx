import './months-chart.css';
import { isZero, subtractMoney, sumMoney } from '@precinct/shared-api';
import { formatMoney, formatMonth } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { MonthFigures } from './month-figures';

const FIGURES = [
  ['budget', 'Budget'],
  ['committed', 'Committed'],
  ['actual', 'Actual'],
] as const;

type Figures = Omit<MonthFigures, 'calendar_month'>;

/** Credit notes and revisions can take a month below 0, where no bar is drawn. */
const lengthOf = (amount: string): number => Math.max(Number(amount), 0);

function FigureCells({ name, figures, to }: { name: string; figures: Figures; to: string }): ReactElement {
  return (
    <>
      {FIGURES.map(([key, label]) => (
        <td key={key}>
          {isZero(figures[key]) ? (
            <span className="soft">–</span>
          ) : key === 'budget' ? (
            formatMoney(figures.budget)
          ) : (
            <Link to={to} aria-label={`${name}, ${label}: ${formatMoney(figures[key])}`}>
              {formatMoney(figures[key])}
            </Link>
          )}
        </td>
      ))}
      <td>{formatMoney(subtractMoney(figures.budget, sumMoney([figures.committed, figures.actual])))}</td>
    </>
  );
}

interface MonthsChartProps {
  months: MonthFigures[];
  /** The address of the documents of a month, or without one, of the year. */
  link: (month?: string) => string;
}

/** A chart that is also its own table: the headings are the legend, and each value stands beside its bar. */
export default function MonthsChart({ months, link }: MonthsChartProps): ReactElement {
  const longest = Math.max(
    1,
    ...months.flatMap(({ budget, committed, actual }) => [
      lengthOf(budget),
      lengthOf(committed) + lengthOf(actual),
    ]),
  );
  const bar = (month: Figures, key: keyof Figures): ReactElement => (
    <i className={`bar-${key}`} style={{ width: `${(100 * lengthOf(month[key])) / longest}%` }} />
  );
  const sumOf = (key: keyof Figures): string => sumMoney(months.map((month) => month[key]));
  const year = { budget: sumOf('budget'), committed: sumOf('committed'), actual: sumOf('actual') };
  return (
    <table className="months-chart figures">
      <thead>
        <tr>
          <th scope="col">Month</th>
          <td aria-hidden />
          {FIGURES.map(([key, label]) => (
            <th key={key} scope="col">
              <i className={`bar-${key}`} />
              {label}
            </th>
          ))}
          <th scope="col">Left</th>
        </tr>
      </thead>
      <tbody>
        {months.map((month) => (
          <tr key={month.calendar_month}>
            <th scope="row">{formatMonth(month.calendar_month)}</th>
            <td className="month-bars" aria-hidden>
              <div>{bar(month, 'budget')}</div>
              <div>
                {bar(month, 'actual')}
                {bar(month, 'committed')}
              </div>
            </td>
            <FigureCells
              name={formatMonth(month.calendar_month)}
              figures={month}
              to={link(month.calendar_month)}
            />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Year</th>
          <td aria-hidden />
          <FigureCells name="Year" figures={year} to={link()} />
        </tr>
      </tfoot>
    </table>
  );
}
