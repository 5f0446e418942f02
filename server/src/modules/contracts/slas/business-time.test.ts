import fc from 'fast-check';
import { DateTime } from 'luxon';
import { businessMinutes, type Calendar, countBusinessTime } from './business-time';

const MINUTE = 60_000;
const at = (time: string) => new Date(`${time}+08:00`);
const weekdays = (...hours: [string, string][]) =>
  [1, 2, 3, 4, 5].flatMap((weekday) => hours.map(([opens, closes]) => ({ weekday, opens, closes })));
const office: Calendar = {
  timeZone: 'Asia/Singapore',
  periods: weekdays(['08:00', '18:00']),
  closedDates: new Set(),
};

describe('business time', () => {
  test('stands still while it is paused', () => {
    const pause = { from: at('2026-03-06T16:00').getTime(), to: at('2026-03-09T10:00').getTime() };
    expect(countBusinessTime(office, at('2026-03-06T09:00'), 600, [pause])?.due).toEqual(
      at('2026-03-09T13:00'),
    );
  });

  test('skips a holiday and the weekend after it', () => {
    const calendar = { ...office, closedDates: new Set(['2026-05-01']) };
    expect(countBusinessTime(calendar, at('2026-04-30T16:00'), 240)?.due).toEqual(at('2026-05-04T10:00'));
  });

  test('skips the lunch hour', () => {
    const calendar = { ...office, periods: weekdays(['09:00', '13:00'], ['14:00', '18:00']) };
    expect(countBusinessTime(calendar, at('2026-03-04T12:30'), 120)?.due).toEqual(at('2026-03-04T15:30'));
  });

  test('ends at closing time when it fits exactly', () => {
    expect(countBusinessTime(office, at('2026-03-06T16:00'), 120)?.due).toEqual(at('2026-03-06T18:00'));
  });

  test('gives up on hours that would take more than ten years', () => {
    const calendar = { ...office, periods: [{ weekday: 1, opens: '09:00', closes: '09:01' }] };
    expect(countBusinessTime(calendar, at('2026-03-06T16:00'), 1_000)).toBeUndefined();
  });
});

describe('for any hours, holidays and pauses, across a change of the clocks', () => {
  const STEP = 30;
  const FIRST = Date.parse('2026-03-24T00:00Z');
  const clock = (step: number) =>
    `${String(Math.floor(step / 2)).padStart(2, '0')}:${step % 2 ? '30' : '00'}`;
  const instant = fc.nat(400).map((step) => FIRST + step * STEP * MINUTE);
  // From 04:00, because the hour that the clocks skip has no one right answer.
  const day = fc
    .uniqueArray(fc.integer({ min: 8, max: 48 }), { minLength: 4, maxLength: 4 })
    .map((steps) => steps.sort((a, b) => a - b).map(clock));
  const calendar = fc.record({
    timeZone: fc.constantFrom('Asia/Singapore', 'Europe/London', 'Asia/Kolkata'),
    periods: fc.array(day, { minLength: 3, maxLength: 7 }).map((days) =>
      days.flatMap(([a, b, c, d], at) => [
        { weekday: 7 - at, opens: c!, closes: d! },
        { weekday: 7 - at, opens: a!, closes: b! },
      ]),
    ),
    closedDates: fc.subarray(['2026-03-27', '2026-03-28', '2026-04-03']).map((dates) => new Set(dates)),
  });
  const pauses = fc.array(
    fc.tuple(instant, fc.nat(40)).map(([from, steps]) => ({ from, to: from + steps * STEP * MINUTE })),
    { maxLength: 3 },
  );
  const minutes = fc.integer({ min: 1, max: 20 }).map((steps) => steps * STEP);

  test('it agrees with watching the clock half an hour at a time', () => {
    fc.assert(
      fc.property(calendar, instant, minutes, pauses, (hours, start, wanted, paused) => {
        let time = start;
        for (let left = wanted; left > 0; time += STEP * MINUTE) {
          const local = DateTime.fromMillis(time, { zone: hours.timeZone });
          const shown = local.toFormat('HH:mm');
          const isOpen = hours.periods.some(
            ({ weekday, opens, closes }) => weekday === local.weekday && opens <= shown && shown < closes,
          );
          const isStopped =
            (hours.closedDates as Set<string>).has(local.toISODate()!) ||
            paused.some(({ from, to }) => from <= time && time < to);
          if (isOpen && !isStopped) left -= STEP;
        }
        expect(countBusinessTime(hours, new Date(start), wanted, paused)?.due).toEqual(new Date(time));
      }),
      { seed: 4, numRuns: 60 },
    );
  });

  test('measuring up to a due time gives back the minutes that were counted', () => {
    fc.assert(
      fc.property(calendar, instant, minutes, pauses, (hours, start, wanted, paused) => {
        const { due } = countBusinessTime(hours, new Date(start), wanted, paused)!;
        expect(businessMinutes(hours, new Date(start), due, paused)).toBe(wanted);
      }),
      { seed: 4, numRuns: 100 },
    );
  });

  test('counting in two goes ends where counting in one does', () => {
    fc.assert(
      fc.property(
        calendar,
        instant,
        fc.integer({ min: 1, max: 900 }),
        minutes,
        (hours, start, first, second) => {
          const halfway = countBusinessTime(hours, new Date(start), first)!.due;
          expect(countBusinessTime(hours, halfway, second)?.due).toEqual(
            countBusinessTime(hours, new Date(start), first + second)?.due,
          );
        },
      ),
      { seed: 4, numRuns: 100 },
    );
  });
});
