import type { DocumentType } from '@precinct/shared-api/approvals';
import { type RawBuilder, sql } from 'kysely';
import { type Condition, type Context, type SystemContext, todayIn } from '../../platform';

export interface Decider {
  user_id: number;
  name: string;
  on_behalf_of: number | null;
}

const coversRequest = (duty: string): RawBuilder<boolean> => sql<boolean>`(
  ${sql.id(duty, 'contract_id')} = request.contract_id and (${sql.id(duty, 'property_id')} is null
    or ${sql.id(duty, 'property_id')} = any(key_ids((select lft from properties where id = request.property_id))))
)`;

/** Those who wrote the document, and those who have decided on this request, in person or through a stand-in. */
export const INVOLVED = sql<number[]>`(request.author_ids || array(
  select unnest(array[decided_by, on_behalf_of]) from approval_steps done where done.approval_request_id = request.id
))`;

/** Who can decide `step` of `request`, in a query that joins `contracts`: those with its role there, and their stand-ins. */
export function deciders(ctx: SystemContext): RawBuilder<Decider> {
  return sql<Decider>`(
    select distinct on (person.id) person.id as user_id, person.name, nullif(holder.id, person.id) as on_behalf_of
    from user_duties duty
    join users holder on holder.id = duty.user_id and holder.active and holder.kind not in ('supplier', 'tenant')
    cross join lateral (
      select holder.id union
      select stand_in_id from approval_stand_ins where user_id = holder.id and ${todayIn(ctx)} between start_date and end_date
    ) who
    join users person on person.id = who.id and person.active
    where duty.role_id = step.role_id and ${coversRequest('duty')}
      and exists (select from user_duties own where own.user_id = person.id and ${coversRequest('own')})
      and not array[holder.id, person.id] && ${INVOLVED}
    order by person.id, holder.id <> person.id
  )`;
}

/** For a document's own list: it waits for the actor's decision. */
export function awaitsActor(ctx: Context, type: DocumentType, idColumn: string): Condition {
  return sql<boolean>`${sql.ref(idColumn)} in (
    select request.document_id from approval_steps step
    join approval_requests request on request.id = step.approval_request_id
    join contracts on contracts.id = request.contract_id
    where step.status = 'Pending' and request.document_type = ${type}
      and exists (select from ${deciders(ctx)} decider where user_id = ${ctx.actor.id})
  )`;
}
