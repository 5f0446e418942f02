import { contractLookups, type ContractSettings, contractSettingsApi } from '@precinct/shared-api/contracts';
import {
  anywhere,
  authorize,
  type Context,
  notFound,
  refuse,
  requireContract,
  type Route,
  route,
  scope,
  type Stored,
  type SystemContext,
  updateRecord,
} from '../../../platform';
import { printSpecimenOrder } from '../reports/specimen-order';
import { priorityNames } from '../slas/sla-targets';

export function settingsOf({ db }: SystemContext, contractId: number): Promise<Stored<'contract_settings'>> {
  return db
    .selectFrom('contract_settings')
    .selectAll()
    .where('contract_id', '=', contractId)
    .executeTakeFirstOrThrow();
}

export async function readSettings(
  { db, actor }: Context,
  { contract_id }: { contract_id: number },
): Promise<Stored<'contract_settings'>> {
  const settings = await db
    .selectFrom('contract_settings')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .where(scope(actor, 'contractinfo:read', { contract: 'contract_id', subtree: anywhere }))
    .executeTakeFirst();
  return settings ?? notFound('contract');
}

export async function saveSettings(
  ctx: Context,
  { contract_id, version, ...changes }: Partial<ContractSettings> & { contract_id: number },
): Promise<ContractSettings> {
  const { id } = await readSettings(ctx, { contract_id });
  authorize(ctx.actor, 'contractinfo:update', { contract_id });
  if (changes.default_priority) {
    const names = await priorityNames(ctx, contract_id);
    if (!names.includes(changes.default_priority))
      refuse(`Choose one of: ${names.join(', ')}`, 'default_priority');
  }
  return updateRecord(ctx, 'contract_settings', { id, version }, changes);
}

export const settingRoutes: Route[] = [
  route(contractLookups.workRules, async (ctx, { contract_id }) => {
    const { id, time_zone } = await requireContract(ctx, contract_id);
    return { ...(await settingsOf(ctx, id)), time_zone };
  }),
  route(contractSettingsApi.get, readSettings),
  route(contractSettingsApi.saveGeneral, saveSettings),
  route(contractSettingsApi.saveReport, saveSettings),
  route(contractSettingsApi.saveMaintenance, saveSettings),
  route(contractSettingsApi.previewReport, async (ctx, input) =>
    printSpecimenOrder(ctx, { ...(await readSettings(ctx, input)), ...input }),
  ),
];
