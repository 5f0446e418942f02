import { scoreProperty } from './score-property';

const terms = {
  orders_weight: 0,
  jobs_weight: 0,
  issues_weight: 0,
  rc_weight: 100,
  sm_weight: 0,
  pass_score: '80',
  percent_per_point: '0.25',
  max_percent: '5',
};

test.each([
  ['79.94', '0.66'],
  ['79.99', '0.11'],
  ['67.82', '133.98'],
  ['10', '220.00'],
  ['80', '0.00'],
  ['95', '0.00'],
])('a score of %s, against 80 at a quarter percent a point, costs %s of 4,400.00', (mark, cost) => {
  const findings = {
    measured: {},
    feedback_from_rc: mark,
    feedback_from_sm: null,
    adjustment: '0',
    monthly_sum: '4400.00',
  };
  expect(scoreProperty(terms, findings).score_deduction).toBe(cost);
});
