import fc from 'fast-check';
import { wallClock } from './wall-clock';

const ZONES = ['Asia/Singapore', 'UTC', 'America/St_Johns', 'Europe/London', 'Australia/Lord_Howe'];

test('shows the time that Intl does, in any zone', () => {
  const instants = fc.date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(instants, fc.constantFrom(...ZONES), (instant, timeZone) => {
      const { date, time } = wallClock(instant, timeZone);
      expect(`${date} ${time}`).toBe(instant.toLocaleString('sv-SE', { timeZone }).slice(0, 16));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('follows the clocks on the day when they change', () => {
  expect(wallClock('2026-03-29T00:59:00Z', 'Europe/London').time).toBe('00:59');
  expect(wallClock('2026-03-29T01:00:00Z', 'Europe/London').time).toBe('02:00');
});
