import { addDays, wallClock } from '@precinct/shared-api';
import { oldCasesApi } from '@precinct/shared-api/cases';
import type { Context } from '../platform';
import { importLines } from './call';
import { type Demo, DEMO_ZONE } from './set-up-estates';

const CASES = [
  'Blk 2 Anchorage Road,Plumbing,Water drips from the ceiling of the void deck,Replaced a cracked pipe joint,Mdm Tan',
  'Blk 22 Lighthouse Avenue,Electrical,The staircase lights stay on all day,Reset the timer,Mr Idris',
  'Blk 101 Mariners Walk,Cleaning,A sofa was left at the lift lobby,Removed it,Ms Pillai',
  'Blk 5 Anchorage Road,Building,Loose tiles at the ramp,Relaid twelve tiles,Mr Goh',
  'Blk 22 Lighthouse Avenue,Electrical,The staircase lights are on by day again,Replaced the timer,Mr Idris',
];

/** From the months before the contract began. */
export function importOldCases(ctx: Context, { contract }: Demo): Promise<void> {
  const day = (offset: number): string => addDays(wallClock(ctx.now, DEMO_ZONE).date, offset - 560);
  return importLines(ctx, oldCasesApi.import, { contract_id: contract.harbour }, [
    'earlier-helpdesk.csv',
    'Case no.,Status,Reported,Completed,Location,Category,Feedback,Action taken,Requestor',
    ...CASES.map(
      (line, at) => `HD/${4107 + at * 38},Closed,${day(at * 23)} 09:40,${day(at * 23 + 2)} 15:10,${line}`,
    ),
  ]);
}
