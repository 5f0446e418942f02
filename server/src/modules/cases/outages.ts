import { type KnownOutage, openCaseStatuses } from '@precinct/shared-api/cases';
import { type RawBuilder, sql } from 'kysely';
import { type SystemContext, withoutActor } from '../../platform';
import { blockOf } from '../contracts';
import { isNatureOffered } from './classify-case';
import { linkCase } from './link-cases';
import { lockCase, type LockedCase } from './lock-case';

const SHOWN = 10;

/** The open cases that further reports would join, in a block that is at, above or beneath a location. */
function openOutages(propertyId: number): RawBuilder<KnownOutage & { id: number }> {
  return sql<KnownOutage & { id: number }>`(
    select cases.id, nature_feedback_id, nature.name as nature, block.id as block_id, block.name as block, reported_at, time_zone,
      responded_at is not null as is_handled
    from properties asked
    join feedback_natures nature on nature.contract_id = asked.contract_id and is_outage
    join cases on cases.nature_feedback_id = nature.id and cases.status = any(${openCaseStatuses}) and parent_case_id is null
    join properties block on block.id = ${blockOf(sql`cases.property_id`)}
    join contracts on contracts.id = cases.contract_id
    where asked.id = ${propertyId} and (starts_with(block.lft, asked.lft) or starts_with(asked.lft, block.lft))
  )`;
}

/** For the public page, so it holds nothing that anyone wrote. */
export async function knownOutages({ db }: SystemContext, propertyId: number): Promise<KnownOutage[]> {
  const { rows } = await sql<KnownOutage>`
    select distinct on (block, block_id, nature_feedback_id) * from ${openOutages(propertyId)} as outages
    where nature_feedback_id in (select id from feedback_natures where ${isNatureOffered(true)})
    order by block, block_id, nature_feedback_id, id limit ${SHOWN}
  `.execute(db);
  return rows;
}

/**
 * Makes a new report a duplicate of the open case of the same outage at its block. A new case holds the lock of
 * its number until it is committed, so of two reports at once the second sees the first.
 */
export async function joinOutage(ctx: SystemContext, report: LockedCase): Promise<LockedCase> {
  if (report.nature_feedback_id === null) return report;
  const { rows } = await sql<{ id: number }>`
    select id from ${openOutages(report.property_id)} as outages
    where nature_feedback_id = ${report.nature_feedback_id} and block_id = ${blockOf(report.property_id)} and id <> ${report.id}
    order by id limit 1
  `.execute(ctx.db);
  const parent = rows[0] && (await lockCase(ctx, rows[0]));
  if (
    !parent ||
    parent.parent_case_id ||
    parent.is_nlt !== report.is_nlt ||
    !openCaseStatuses.includes(parent.status)
  )
    return report;
  await linkCase(withoutActor(ctx), report, parent);
  return lockCase(ctx, { id: report.id });
}
