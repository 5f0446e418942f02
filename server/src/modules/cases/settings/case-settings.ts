import type { ParsedInputOf } from '@precinct/shared-api';
import { type CaseSettings, caseSettingsApi } from '@precinct/shared-api/cases';
import {
  anywhere,
  authorizeChange,
  type Context,
  inContract,
  notFound,
  type Route,
  route,
  saveRecord,
  scope,
  type Stored,
  type SystemContext,
  updateRecord,
} from '../../../platform';

type OwnSettings = Omit<CaseSettings, 'is_use_nlt_case_module'>;

const DEFAULTS: OwnSettings = { warn_percent: 80, reminder_hours: 24, auto_close_days: null };

function storedSettings(
  { db }: SystemContext,
  contractId: number,
): Promise<Stored<'case_settings'> | undefined> {
  return db.selectFrom('case_settings').selectAll().where('contract_id', '=', contractId).executeTakeFirst();
}

export async function caseSettingsOf(ctx: SystemContext, contractId: number): Promise<OwnSettings> {
  return (await storedSettings(ctx, contractId)) ?? DEFAULTS;
}

async function readSettings(ctx: Context, { contract_id }: { contract_id: number }): Promise<CaseSettings> {
  const { is_use_nlt_case_module } =
    (await ctx.db
      .selectFrom('contracts')
      .select('is_use_nlt_case_module')
      .where('id', '=', contract_id)
      .where(scope(ctx.actor, 'case_settings:read', { contract: 'id', subtree: anywhere }))
      .executeTakeFirst()) ?? notFound('contract');
  return { ...(await caseSettingsOf(ctx, contract_id)), is_use_nlt_case_module };
}

export async function saveCaseSettings(
  ctx: Context,
  { is_use_nlt_case_module, ...values }: ParsedInputOf<typeof caseSettingsApi.save>,
): Promise<CaseSettings> {
  authorizeChange(ctx.actor, caseSettingsApi, 'update', await inContract(ctx, values));
  await updateRecord(ctx, 'contracts', { id: values.contract_id }, { is_use_nlt_case_module });
  await saveRecord(ctx, 'case_settings', values, await storedSettings(ctx, values.contract_id));
  return { ...values, is_use_nlt_case_module };
}

export const caseSettingRoutes: Route[] = [
  route(caseSettingsApi.get, readSettings),
  route(caseSettingsApi.save, saveCaseSettings),
];
