import { halfYearIn, stepHalfYear } from './half-years';

test.each([
  ['year=2024&half=2', '2026-06-30', { year: 2024, half: 2 }],
  ['', '2026-06-30', { year: 2026, half: 1 }],
  ['year=2024&half=3', '2026-07-01', { year: 2026, half: 2 }],
])('the address "%s" on %s', (query, today, period) => {
  expect(halfYearIn(new URLSearchParams(query), today)).toEqual(period);
});

test('stepping crosses the end of a year both ways', () => {
  expect(stepHalfYear({ year: 2026, half: 2 }, 1)).toEqual({ year: 2027, half: 1 });
  expect(stepHalfYear({ year: 2026, half: 1 }, -1)).toEqual({ year: 2025, half: 2 });
});
