import './charts.css';
import {
  type ChartBar,
  type DashboardFigure,
  type Filter,
  formatMoney,
  type Statuses,
  sumMoney,
} from '@precinct/shared-api';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

interface StackedBarsProps {
  bars: readonly ChartBar[];
  /** What a bar stands for, such as "Month". */
  by: string;
  /** By the parts' labels. */
  tones: Statuses;
  /** The address of the list behind a part. */
  link: (filter: Filter) => string;
  money?: boolean;
  empty: string;
}

const totalOf = ({ figures }: ChartBar): string => sumMoney(figures.map(({ value }) => value));
const isSome = ({ value }: DashboardFigure): boolean => Number(value) !== 0;

/** A chart that is also its own table: the headings are the legend, and each value stands beside its bar. */
export function StackedBars({ bars, by, tones, link, money, empty }: StackedBarsProps): ReactElement {
  if (!bars.some(({ figures }) => figures.some(isSome))) return <p className="notice">{empty}</p>;
  const longest = Math.max(...bars.map((bar) => Number(totalOf(bar))));
  const write = (value: string): string => (money ? formatMoney(value) : Number(value).toLocaleString('en'));
  const fillOf = ({ label }: DashboardFigure): string => `fill-${tones[label] ?? 'neutral'}`;
  return (
    <table className="bar-chart figures">
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">{by}</span>
          </th>
          <td aria-hidden />
          {bars[0]?.figures.map((part) => (
            <th key={part.label} scope="col">
              <i className={fillOf(part)} />
              {part.label}
            </th>
          ))}
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {bars.map((bar) => (
          <tr key={bar.label}>
            <th scope="row">
              <span title={bar.label}>{bar.label}</span>
            </th>
            {/* For the pointer only: the values beside it are the same links. */}
            <td className="bar-track" aria-hidden>
              <div>
                {bar.figures.filter(isSome).map((part) => (
                  <Link
                    key={part.label}
                    to={link(part.filter)}
                    tabIndex={-1}
                    title={`${part.label}: ${write(part.value)}`}
                    className={fillOf(part)}
                    style={{ width: `${(100 * Number(part.value)) / longest}%` }}
                  />
                ))}
              </div>
            </td>
            {bar.figures.map((part) => (
              <td key={part.label} className="soft">
                {isSome(part) ? (
                  <Link
                    to={link(part.filter)}
                    aria-label={`${bar.label}, ${part.label}: ${write(part.value)}`}
                  >
                    {write(part.value)}
                  </Link>
                ) : (
                  '–'
                )}
              </td>
            ))}
            <td>{write(totalOf(bar))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
