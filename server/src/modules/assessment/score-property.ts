import {
  compareDecimals,
  leastMoney,
  lineAmount,
  shareOf,
  subtractMoney,
  sumMoney,
} from '@precinct/shared-api';
import {
  type MeasuredSource,
  type PropertyScore,
  type ScoreSource,
  scoreSources,
  type SourceScore,
} from '@precinct/shared-api/assessment';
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

/** Each step is rounded half up to two places, so that the printed figures add up by hand. */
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
  const percent = between(
    lineAmount(subtractMoney(terms.pass_score, score ?? terms.pass_score), terms.percent_per_point),
    terms.max_percent,
  );
  return {
    sources,
    total_weight,
    max_weight,
    score,
    score_deduction: shareOf(findings.monthly_sum, percent, '100'),
  };
}
