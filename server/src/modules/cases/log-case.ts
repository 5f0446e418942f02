import type { ParsedInputOf } from '@precinct/shared-api';
import type { casesApi } from '@precinct/shared-api/cases';
import { type Context, insertRecord, logActivity, nextNumber, refuse } from '../../platform';
import { checkFaultType, requireWorkPlace, slaTargets } from '../contracts';

/** Allows for a browser whose clock is a little ahead. */
const CLOCK_SLACK_MS = 5 * 60_000;

export async function logCase(ctx: Context, input: ParsedInputOf<typeof casesApi.create>): Promise<number> {
  const { actor, now } = ctx;
  const { contract, settings, today } = await requireWorkPlace(ctx, 'case_management:create', input);
  if (input.reported_at && Date.parse(input.reported_at) > now.getTime() + CLOCK_SLACK_MS) {
    refuse('A case cannot have been reported in the future', 'reported_at');
  }
  await checkFaultType(ctx, input);
  const reported_at = input.reported_at ?? now.toISOString();
  const { priority, targets } = await slaTargets(ctx, {
    ...{ contract, settings, service_category_id: input.service_category_id },
    priority: [input.priority_name, 'priority_name'],
    start: new Date(reported_at),
  });
  const { id } = await insertRecord(ctx, 'cases', {
    ...input,
    ...targets,
    priority_name: priority,
    case_number: await nextNumber(ctx, 'CS', today),
    reported_at,
    recorded_at: now.toISOString(),
    recorded_by: actor.id,
    requestor_user_id: actor.kind === 'tenant' ? actor.id : null,
  });
  await logActivity(ctx, 'cases', id, { action: 'Logged' });
  return id;
}
