const DAY = 86_400_000;
const DAYS_KEPT = 10_000;

interface Zone {
  format: Intl.DateTimeFormat;
  /** The offset at the start of each day that has been asked about. */
  offsets: Map<number, number>;
}

const zones = new Map<string, Zone>();

function zoneNamed(timeZone: string): Zone {
  const zone = zones.get(timeZone) ?? {
    format: new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
    offsets: new Map<number, number>(),
  };
  zones.set(timeZone, zone);
  return zone;
}

function offsetAt({ format }: Zone, time: number): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(time)) ?? [];
  return (sign === '-' ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

function offsetOnDay(zone: Zone, day: number): number {
  if (zone.offsets.size > DAYS_KEPT) zone.offsets.clear();
  const offset = zone.offsets.get(day) ?? offsetAt(zone, day * DAY);
  zone.offsets.set(day, offset);
  return offset;
}

const padded = (value: number, digits = 2): string => String(value).padStart(digits, '0');

/** The date (`YYYY-MM-DD`) and time (`HH:mm`) that a clock in the zone shows at an instant. */
export function wallClock(instant: string | Date, timeZone: string): { date: string; time: string } {
  const [zone, time] = [zoneNamed(timeZone), new Date(instant).getTime()];
  const day = Math.floor(time / DAY);
  // `Intl` is too slow for an export's millions of cells, so it is asked again only on a day when the clocks change.
  const atStart = offsetOnDay(zone, day);
  const shown = new Date(time + (atStart === offsetOnDay(zone, day + 1) ? atStart : offsetAt(zone, time)));
  return {
    date: `${padded(shown.getUTCFullYear(), 4)}-${padded(shown.getUTCMonth() + 1)}-${padded(shown.getUTCDate())}`,
    time: `${padded(shown.getUTCHours())}:${padded(shown.getUTCMinutes())}`,
  };
}
