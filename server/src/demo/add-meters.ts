import { addDays } from '@precinct/shared-api';
import { electricityApi, waterApi } from '@precinct/shared-api/meters';
import { importLines } from './call';
import type { Site } from './site';

const WEEKS = 27;
const READING_HEADER = 'Meter,Date and time,Reading,Kind';

/** Weekly readings that end yesterday, with some ups and downs. A five-digit register wraps where it must. */
function readings({ today }: Site, tag: string, start: number, weekly: number): string[] {
  let total = start;
  return Array.from({ length: WEEKS }, (_, week) => {
    const before = total;
    total += week === 0 ? 0 : Math.round(weekly * (0.85 + ((week * 7 + start) % 10) * 0.03));
    const hasWrapped = Math.floor(total / 100_000) > Math.floor(before / 100_000);
    return `${tag},${addDays(today, (week + 1 - WEEKS) * 7 - 1)} 09:30,${total % 100_000},${hasWrapped ? 'Rollover' : 'Normal'}`;
  });
}

export async function addMeters(site: Site): Promise<void> {
  const { ctx, contract_id } = site;
  const [first, second] = site.blocks.map(({ root_path }) => root_path);
  const utilities = [
    { api: waterApi, tag: 'WM', weekly: 410, sub: 'Washing bay' },
    { api: electricityApi, tag: 'EM', weekly: 1_150, sub: 'Pump room' },
  ];
  for (const { api, tag, weekly, sub } of utilities) {
    const name = api.utility.toLowerCase();
    await importLines(ctx, api.importMeters, { contract_id }, [
      `${name}-meters.csv`,
      'Meter,Location,Sub-meter of,Digits,Remark',
      `${tag}-001,${first},,5,Main meter`,
      `${tag}-001A,${first},${tag}-001,5,${sub}`,
      `${tag}-002,${second},,5,Main meter`,
    ]);
    await importLines(ctx, api.importReadings, { contract_id }, [
      `${name}-readings.csv`,
      READING_HEADER,
      ...readings(site, `${tag}-001`, 41_203, weekly),
      ...readings(site, `${tag}-001A`, 8_716, weekly * 0.3),
      ...readings(site, `${tag}-002`, 94_871, weekly * 0.8),
    ]);
  }
}
