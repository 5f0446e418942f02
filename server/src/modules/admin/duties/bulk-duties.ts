import { limits, type OutputOf, type ParsedInputOf } from '@precinct/shared-api';
import { type CombinedDuty, dutiesApi, type UserDuty } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  notFound,
  refuse,
  requireContract,
  type Route,
  route,
  withIds,
} from '../../../platform';
import { duties } from './duties';
import { dutyList, dutyRows } from './duty-list';

type Holding = ParsedInputOf<typeof dutiesApi.withdraw>;

function usersIn({ user_id, user_ids }: Holding): number[] {
  const ids = [...new Set([...(user_id ? [user_id] : []), ...user_ids])];
  return ids.length > 0 ? ids : refuse('Choose at least one user', 'user_ids');
}

/** Those that the actor can see. */
async function heldNow(ctx: Context, holding: Holding): Promise<UserDuty[]> {
  const { contract_id, role_id } = holding;
  await requireContract(ctx, contract_id);
  const matching = await dutyList.matching(ctx, { contract_id, role_id });
  const { rows } =
    await sql<UserDuty>`select * from ${matching} as duties where ${withIds(usersIn(holding), 'user_id')}`.execute(
      ctx.db,
    );
  return rows;
}

async function removeAll(ctx: Context, held: UserDuty[]): Promise<number> {
  for (const duty of held) await duties.deleteOne(ctx, duty);
  return held.length;
}

/** All or nothing. The new duties come first, so that nobody leaves their teams on the way. */
async function assign(
  ctx: Context,
  input: ParsedInputOf<typeof dutiesApi.assign>,
): Promise<OutputOf<typeof dutiesApi.assign>> {
  const { contract_id, role_id, property_ids, keep_others } = input;
  const places = property_ids.length > 0 ? [...new Set(property_ids)] : [null];
  const wanted = usersIn(input).flatMap((user_id) =>
    places.map((property_id) => ({ contract_id, role_id, user_id, property_id })),
  );
  if (wanted.length > limits.dutiesAtOnce) refuse(`Give at most ${limits.dutiesAtOnce} duties at once`);

  const held = await heldNow(ctx, input);
  const missing = wanted.filter(
    (one) => !held.some((duty) => duty.user_id === one.user_id && duty.property_id === one.property_id),
  );
  for (const duty of missing) await duties.create(ctx, duty);
  const others = keep_others
    ? []
    : held.filter(({ property_id }) => !(places as (number | null)[]).includes(property_id));
  return { added: missing.length, removed: await removeAll(ctx, others) };
}

const combinedList = defineList(
  dutiesApi.combined,
  (ctx, params) => sql<CombinedDuty>`(
    select min(id) as id, contract_id, contract_name, user_id, user_name, email, kind, organization, role_id, role_name,
      string_agg(coalesce(location_name, 'The whole contract'), '; ' order by location_name nulls first) as places,
      array_remove(array_agg(property_id order by location_name), null) as property_ids
    from ${dutyRows(ctx, params)} as duties
    group by contract_id, contract_name, user_id, user_name, email, kind, organization, role_id, role_name
  )`,
);

export const bulkDutyRoutes: Route[] = [
  route(dutiesApi.combined, combinedList.page),
  route(dutiesApi.assign, assign),
  route(dutiesApi.withdraw, async (ctx, holding) => {
    const held = await heldNow(ctx, holding);
    return held.length > 0 ? { removed: await removeAll(ctx, held) } : notFound('duty');
  }),
];
