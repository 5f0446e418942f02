import { sql } from 'kysely';
import { type Context, holds, isStaff } from '../../../platform';
import type { JobState } from './job-state';

export interface Position {
  latitude: number;
  longitude: number;
}

const EARTH_METRES = 6_371_000;

export function metresBetween(a: Position, b: Position): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const half = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const chord =
    half(b.latitude - a.latitude) +
    Math.cos(radians(a.latitude)) * Math.cos(radians(b.latitude)) * half(b.longitude - a.longitude);
  return 2 * EARTH_METRES * Math.asin(Math.min(1, Math.sqrt(chord)));
}

/** For a query that joins `properties`: the place itself, or the nearest above it, that has coordinates. */
export const LOCATED = sql<Position & { id: number; name: string }>`(
  select above.id, above.name, above.latitude, above.longitude from properties above
  where above.id = any(key_ids(properties.lft)) and above.latitude is not null and above.longitude is not null
  order by length(above.lft) desc limit 1
)`;

/** What the timeline says of where the actor was, or else why that is not good enough. */
export async function checkFence(
  { db, actor }: Context,
  job: JobState,
  position: Position | undefined,
  remark: string | null,
): Promise<{ note: string; refusal?: string }> {
  const place = await db
    .selectFrom('properties')
    .innerJoinLateral(LOCATED.as('located'), (join) => join.onTrue())
    .selectAll('located')
    .where('properties.id', '=', job.property_id)
    .executeTakeFirst();
  if (!place) return { note: 'at a place that has no coordinates' };
  const metres = position && Math.round(metresBetween(position, place));
  const note =
    metres === undefined ? 'without a position' : `${metres.toLocaleString('en')} m from ${place.name}`;
  if (metres !== undefined && metres <= job.geo_fence_metres) return { note };

  const mayOverride = isStaff(actor) && holds(actor, 'job_list:allow_verify_job', job);
  if (mayOverride && remark) return { note: `${note}, outside the geo-fence` };
  const where = metres === undefined ? 'Allow the browser to share your position' : `You are ${note}`;
  return {
    note,
    refusal: `This must be done within ${job.geo_fence_metres} m of the place. ${where}${mayOverride ? ', or give a remark' : ''}`,
  };
}
