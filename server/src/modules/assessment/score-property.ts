import { compareDecimals, leastMoney, shareOf, subtractMoney, sumMoney } from '@precinct/shared-api';
import {
  type MeasuredSource,
  type PropertyScore,
  type ScoreSource,
  scoreSources,
  type SourceScore,
} from '@precinct/shared-api/assessment';
import Big from 'big.js';
import type { Terms } from './tables';

export interface Findings {
  /** Weighted counts of the records that were to be done, and of those that were on time. */
  measured: Partial<Record<MeasuredSource, { counted: number; met: number }>>;
  feedback_from_rc: string | null;
  feedback_from_sm: string | null;
  adjustment: string;
  monthly_sum: string;
}

type Scored = Pick<PropertyScore, 'sources' | 'total_weight' | 'max_weight' | 'score' | 'score_deduction'>;

function scoreSource(terms: Terms, findings: Findings, source: ScoreSource): SourceScore {
  const isFeedback = source === 'rc' || source === 'sm';
  const { counted = 0, met = 0 } = (isFeedback ? undefined : findings.measured[source]) ?? {};
  const mark = isFeedback
    ? findings[`feedback_from_${source}`]
    : counted > 0
      ? shareOf('100', String(met), String(counted))
      : null;
  const weight = terms[`${source}_weight`];
  return {
    counted,
    met,
    weight,
    percent: mark && sumMoney([mark]),
    points: shareOf(mark ?? '0', String(weight), '100'),
  };
}

const between = (value: string, most: string): string =>
  compareDecimals(value, '0') < 0 ? '0.00' : leastMoney(value, most);

/** Each printed figure is rounded half up to two places, and nothing else is, so that they can be checked by hand. */
export function scoreProperty(terms: Terms, findings: Findings): Scored {
  const sources = Object.fromEntries(
    scoreSources.map((source) => [source, scoreSource(terms, findings, source)]),
  ) as PropertyScore['sources'];
  const known = Object.values(sources).filter(({ percent }) => percent !== null);
  const total_weight = sumMoney(known.map(({ points }) => points));
  const max_weight = known.reduce((sum, { weight }) => sum + weight, 0);
  const score =
    max_weight > 0
      ? between(sumMoney([shareOf('100', total_weight, String(max_weight)), findings.adjustment]), '100')
      : null;
  const shortfall = between(subtractMoney(terms.pass_score, score ?? terms.pass_score), '100');
  const percent = new Big(shortfall).times(terms.percent_per_point).toFixed();
  const costOf = (part: string): string => shareOf(findings.monthly_sum, part, '100');
  return {
    sources,
    total_weight,
    max_weight,
    score,
    score_deduction: leastMoney(costOf(percent), costOf(terms.max_percent)),
  };
}
