import type { Selection } from '@precinct/shared-api';
import { type Lift, liftsApi } from '@precinct/shared-api/lifts';
import { sql } from 'kysely';
import { type Context, defineList } from '../../platform';
import { assetActivityRows } from '../jobs';

export const liftList = defineList(
  liftsApi.list,
  (ctx, params) =>
    sql<Lift>`(select * from ${assetActivityRows(ctx, ['lift_inspection_scheduling:read'], params)} assets where contract_kind = 'Lift')`,
);

export type LiftSelection = Selection & { contract_id?: number; maintenance_id?: number };

/** A report without a selection is of every lift. */
export function reportedLifts(ctx: Context, selection: LiftSelection, max: number): Promise<Lift[]> {
  return liftList.selected(
    ctx,
    selection.ids ? selection : { ...selection, filter: selection.filter ?? {} },
    max,
  );
}
