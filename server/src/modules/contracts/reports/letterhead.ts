import type { ContractSettings } from '@precinct/shared-api/contracts';
import type { Letterhead, SystemContext } from '../../../platform';

export async function letterheadOf(
  { db }: SystemContext,
  settings: Pick<ContractSettings, 'contract_id' | `report_${'heading' | 'subheading' | 'footer'}`>,
): Promise<Letterhead> {
  const client = await db
    .selectFrom('contracts')
    .innerJoin('organizations', 'organizations.id', 'contracts.client_id')
    .select('organizations.name')
    .where('contracts.id', '=', settings.contract_id)
    .executeTakeFirstOrThrow();
  return {
    heading: settings.report_heading ?? client.name,
    subheading: settings.report_subheading,
    footer: settings.report_footer,
  };
}
