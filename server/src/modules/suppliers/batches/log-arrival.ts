import type { InboundOutcome } from '@precinct/shared-api/suppliers';
import { actorIdOf, type SystemContext } from '../../../platform';
import type { Arrival } from '../tables';

type Delivered = Pick<Arrival, 'contract_id' | 'supplier_id' | 'file_type' | 'submission_mode'> & {
  file: { name: string };
};

export const arrivalOf = (ctx: SystemContext, { file, ...delivery }: Delivered): Arrival => ({
  contract_id: delivery.contract_id,
  supplier_id: delivery.supplier_id,
  file_type: delivery.file_type,
  submission_mode: delivery.submission_mode,
  file_name: file.name.replace(/\p{Cc}/gu, '_').slice(-200),
  created_by: actorIdOf(ctx),
  created_at: ctx.now.toISOString(),
});

export async function logArrival(
  { db }: SystemContext,
  arrival: Arrival,
  outcome: InboundOutcome,
  message: string,
  batch_id: number | null = null,
): Promise<void> {
  await db
    .insertInto('inbound_logs')
    .values({ ...arrival, outcome, message, batch_id })
    .execute();
}
