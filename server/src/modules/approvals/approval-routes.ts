import { type Action, compareDecimals, describePermission, type ParsedInputOf } from '@precinct/shared-api';
import {
  approvalDocuments,
  type ApprovalLevelInput,
  type ApprovalRoute,
  approvalRoutesApi,
  type DocumentType,
} from '@precinct/shared-api/approvals';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type Actor,
  type Context,
  defineResource,
  given,
  inContract,
  insertRecord,
  isStaff,
  lockRecord,
  lookUp,
  notFound,
  type Owner,
  refuse,
  requireContract,
  requireReferences,
  type Route,
  route,
  saveRecord,
  syncParts,
  type Tables,
  updateRecord,
  whyNotChanged,
} from '../../platform';
import { LEVEL_ROLES, LEVELS, routeList } from './route-list';

type RouteOwner = Owner & { supplier_contract_id: number | null };

/** A supplier contract's route has a permission of its own. */
function whyNot(actor: Actor, action: Action, owner: RouteOwner): string | undefined {
  const module = owner.supplier_contract_id ? 'supplier_contract_approval' : 'approval';
  return whyNotChanged(actor, { ...approvalRoutesApi, modules: [module] }, action, owner);
}

function approverRoles(
  { db }: Context,
  type: DocumentType,
): SelectQueryBuilder<Tables, 'roles', { id: number; name: string }> {
  const { readPermission } = approvalDocuments[type];
  return db
    .selectFrom('roles')
    .select(['id', 'name'])
    .where(
      sql<boolean>`exists (select from role_permissions where role_id = roles.id and permission = ${readPermission})`,
    );
}

async function checkLevels(ctx: Context, type: DocumentType, levels: ApprovalLevelInput[]): Promise<void> {
  const roles = await approverRoles(ctx, type).execute();
  for (const [at, { role_id, finance_limit }] of levels.entries()) {
    if (!roles.some(({ id }) => id === role_id))
      refuse(
        `Choose a role that may ${describePermission(approvalDocuments[type].readPermission)}`,
        `levels.${at}.role_id`,
      );
    const below = levels[at - 1]?.finance_limit;
    if (below === null)
      refuse('Only the last level can be without a limit', `levels.${at - 1}.finance_limit`);
    if (below && finance_limit && compareDecimals(finance_limit, below) <= 0)
      refuse('Each limit must be above the one before it', `levels.${at}.finance_limit`);
  }
}

async function saveLevels(
  ctx: Context,
  { id, document_type }: Pick<ApprovalRoute, 'id' | 'document_type'>,
  levels: ApprovalLevelInput[],
): Promise<void> {
  await checkLevels(ctx, document_type, levels);
  await syncParts(ctx, 'approval_levels', {
    stored: await ctx.db
      .selectFrom('approval_levels')
      .selectAll()
      .where('approval_route_id', '=', id)
      .execute(),
    wanted: levels.map(({ role_id, finance_limit }, at) => ({
      approval_route_id: id,
      sequence: at + 1,
      role_id,
      finance_limit,
    })),
    keyOf: ({ sequence }) => sequence,
    what: 'A level',
  });
}

function isSameLevel(one: ApprovalLevelInput, other: ApprovalLevelInput | undefined): boolean {
  return (
    one.role_id === other?.role_id &&
    compareDecimals(one.finance_limit ?? '-1', other.finance_limit ?? '-1') === 0
  );
}

function requireCurrent({ status }: ApprovalRoute): void {
  if (status === 'Superseded') refuse('A newer version has replaced this route, so it can no longer change');
}

const approvalRoutes = defineResource(approvalRoutesApi, {
  table: 'approval_routes',
  list: routeList,
  locate: async (ctx, input): Promise<RouteOwner> => ({
    ...(await inContract(ctx, input)),
    supplier_contract_id: input.supplier_contract_id,
  }),
  whyNot,
  async save(ctx, { levels, ...input }, before) {
    if (before) requireCurrent(before);
    await requireReferences(ctx, input.contract_id, input, { supplier_contract_id: 'supplier_contracts' });
    await requireReferences(ctx, null, input, { approval_template_id: 'approval_routes' });
    const keepsLevels =
      before?.levels.length === levels.length &&
      levels.every((one, at) => isSameLevel(one, before.levels[at]));
    if (before?.is_used && !keepsLevels)
      refuse('Documents were submitted under these levels. Save the change as a new version', 'levels');
    const saved = await saveRecord(ctx, 'approval_routes', input, before);
    if (!keepsLevels) await saveLevels(ctx, saved, levels);
    return saved;
  },
});

async function lockRoute(ctx: Context, key: { id: number; version?: number }): Promise<ApprovalRoute> {
  const reason = whyNot(ctx.actor, 'update', await approvalRoutes.get(ctx, key));
  if (reason) refuse(reason);
  await lockRecord(ctx, 'approval_routes', key);
  const current = await approvalRoutes.get(ctx, key);
  requireCurrent(current);
  return current;
}

async function saveNewVersion(
  ctx: Context,
  { id, version, levels, ...details }: ParsedInputOf<typeof approvalRoutesApi.newVersion>,
): Promise<ApprovalRoute> {
  const { contract_id, supplier_contract_id, approval_template_id, document_type, route_version } =
    await lockRoute(ctx, { id, version });
  await updateRecord(ctx, 'approval_routes', { id }, { is_superseded: true });
  const next = await insertRecord(ctx, 'approval_routes', {
    contract_id,
    supplier_contract_id,
    approval_template_id,
    document_type,
    ...details,
    route_version: route_version + 1,
  });
  await saveLevels(ctx, next, levels);
  return approvalRoutes.get(ctx, next);
}

export const approvalRouteRoutes: Route[] = [
  ...approvalRoutes.routes,
  route(approvalRoutesApi.newVersion, saveNewVersion),

  route(approvalRoutesApi.setLevel, async (ctx, { id, ...changed }) => {
    const level = await ctx.db
      .selectFrom('approval_levels')
      .select('approval_route_id as id')
      .where('id', '=', id)
      .executeTakeFirst();
    const current = await lockRoute(ctx, level ?? notFound('approval route'));
    const { version, name, active } = current;
    const levels = current.levels.map((one) => (one.id === id ? changed : one));
    if (current.is_used) return saveNewVersion(ctx, { id: current.id, version, name, active, levels });
    await saveLevels(ctx, await updateRecord(ctx, 'approval_routes', { id: current.id }, {}), levels);
    return approvalRoutes.get(ctx, current);
  }),

  route(approvalRoutesApi.templates, (ctx, input) => {
    const templates = ctx.db
      .selectFrom('approval_routes')
      .select(['id', 'name', LEVEL_ROLES.as('detail'), LEVELS])
      .where('contract_id', 'is', null)
      .where(
        sql<boolean>`${sql.lit(isStaff(ctx.actor))} and (${sql.lit(input.id !== undefined)} or (active and not is_superseded))`,
      )
      .where(given('document_type', input.document_type));
    return lookUp(ctx, templates, input);
  }),

  route(approvalRoutesApi.roles, async (ctx, input) => {
    if (input.contract_id) await requireContract(ctx, input.contract_id);
    const holders = sql<string | null>`(
      select string_agg(distinct users.name, ', ') from user_duties join users on users.id = user_id
      where role_id = roles.id and contract_id = ${input.contract_id ?? 0} and users.active and users.kind not in ('supplier', 'tenant')
    )`;
    return lookUp(
      ctx,
      approverRoles(ctx, input.document_type)
        .select(holders.as('detail'))
        .where(sql.lit(isStaff(ctx.actor))),
      input,
    );
  }),
];
