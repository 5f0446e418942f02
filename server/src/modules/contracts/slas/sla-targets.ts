import { priorities } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import { fold, refuse, type Stored, type SystemContext } from '../../../platform';
import { type Calendar, countBusinessTime, type Stretch } from './business-time';
import { calendarOf } from './operating-hours';

export interface SlaTargets {
  sla_id: number | null;
  respond_by: string | null;
  attend_by: string | null;
  complete_by: string | null;
}

const NO_TARGETS: SlaTargets = { sla_id: null, respond_by: null, attend_by: null, complete_by: null };

export function countOrRefuse(
  calendar: Calendar,
  start: Date,
  minutes: number,
  pauses: readonly Stretch[] = [],
): NonNullable<ReturnType<typeof countBusinessTime>> {
  return (
    countBusinessTime(calendar, start, minutes, pauses) ??
    refuse('In these operating hours that would take more than ten years', 'complete_minutes')
  );
}

/** For each priority, the SLA of the category or of the nearest one above it, or else the contract's general one. */
async function slasFor(
  { db }: SystemContext,
  contractId: number,
  categoryId: number | null,
): Promise<Stored<'slas'>[]> {
  const line = sql`(select key_ids(tree_key) from service_categories where id = ${categoryId ?? 0})::int[]`;
  const slas = await db
    .selectFrom('slas')
    .distinctOn(sql`lower(priority_name)`)
    .selectAll()
    .where('contract_id', '=', contractId)
    .where('active', '=', true)
    .where(sql<boolean>`(service_category_id is null or service_category_id = any(${line}))`)
    .orderBy(sql`lower(priority_name), array_position(${line}, service_category_id) desc nulls last`)
    .execute();
  return slas.sort((a, b) => a.complete_minutes - b.complete_minutes || a.id - b.id);
}

const namesOf = (slas: Stored<'slas'>[]): string[] =>
  slas.length > 0 ? slas.map(({ priority_name }) => priority_name) : [...priorities];

export async function priorityNames(
  ctx: SystemContext,
  contractId: number,
  categoryId: number | null = null,
): Promise<string[]> {
  return namesOf(await slasFor(ctx, contractId, categoryId));
}

/** The contract's own choice, or else Normal, or else the least urgent. */
export function defaultPriority(names: string[], chosen: string | null): string {
  return (
    [chosen, 'Normal'].flatMap((wanted) => names.find((name) => name === wanted) ?? [])[0] ??
    names.at(-1) ??
    'Normal'
  );
}

interface Work {
  contract: { id: number; time_zone: string };
  settings: { default_priority: string | null };
  service_category_id: number | null;
  /** As it was sent, and the input that sent it. */
  priority: [name: string | null, field: string];
  start: Date;
  pauses?: readonly Stretch[];
}

/** The priority as the contract spells it, and the times by which the work is due. */
export async function slaTargets(
  ctx: SystemContext,
  work: Work,
): Promise<{ priority: string; targets: SlaTargets }> {
  const {
    contract,
    settings,
    service_category_id,
    priority: [sent, field],
    start,
  } = work;
  const slas = await slasFor(ctx, contract.id, service_category_id);
  const names = namesOf(slas);
  const wanted = fold(sent ?? defaultPriority(names, settings.default_priority));
  const priority =
    names.find((name) => fold(name) === wanted) ?? refuse(`Choose one of: ${names.join(', ')}`, field);
  const sla = slas.find(({ priority_name }) => priority_name === priority);
  if (!sla) return { priority, targets: NO_TARGETS };

  const calendar = await calendarOf(ctx, contract, sla.operating_hour_id);
  const by = (minutes: number | null): string | null =>
    minutes === null ? null : countOrRefuse(calendar, start, minutes, work.pauses).due.toISOString();
  const targets = {
    sla_id: sla.id,
    respond_by: by(sla.respond_minutes),
    attend_by: by(sla.attend_minutes),
    complete_by: by(sla.complete_minutes),
  };
  return { priority, targets };
}
