import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import type { propertiesApi, Property } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorize,
  checkParent,
  type Context,
  refuse,
  reloadActor,
  requireContract,
  requireLocation,
  updateRecord,
  updateRecords,
  whyNotAllowed,
} from '../../../platform';
import { propertyList } from './property-list';
import { versionLettable } from './property-versions';

export async function updateProperty(
  ctx: Context,
  { contract_id, id, version, ...details }: ParsedInputOf<typeof propertiesApi.update>,
): Promise<Property> {
  authorize(ctx.actor, 'properties:update', await propertyList.one(ctx, { contract_id, id }));
  await updateRecord(ctx, 'properties', { id, version }, details);
  await versionLettable(ctx, contract_id, [{ id, lettable: details.lettable }]);
  return propertyList.one(ctx, { contract_id, id });
}

/** The triggers give everything beneath it a new key and path. Duties follow, because they name properties by id. */
export async function moveProperty(
  ctx: Context,
  input: ParsedInputOf<typeof propertiesApi.move>,
): Promise<Property> {
  const { contract_id, id, parent_id } = input;
  authorize(ctx.actor, 'properties:update', await propertyList.one(ctx, { contract_id, id }));
  authorize(
    ctx.actor,
    'properties:update',
    parent_id === null ? { contract_id } : await requireLocation(ctx, contract_id, parent_id),
  );
  await checkParent(ctx, 'properties', input);
  await updateRecord(ctx, 'properties', { id }, { parent_id });
  return propertyList.one(await reloadActor(ctx), { contract_id, id });
}

export async function massEditProperties(
  ctx: Context,
  input: ParsedInputOf<typeof propertiesApi.massEdit>,
): Promise<BulkResult> {
  const { contract_id, within: _within, ids: _ids, filter: _filter, except: _except, ...changes } = input;
  await requireContract(ctx, contract_id);
  return propertyList.bulk(ctx, input, {
    whyNot: (row) => whyNotAllowed(ctx.actor, 'properties:update', row),
    async run(rows) {
      if (Object.keys(changes).length === 0) refuse('Fill in at least one detail to change');
      const stored = await ctx.db
        .selectFrom('properties')
        .selectAll()
        .where(sql<boolean>`id = any(${rows.map(({ id }) => id)})`)
        .orderBy('id')
        .forNoKeyUpdate()
        .execute();
      await updateRecords(
        ctx,
        'properties',
        stored.map((before) => ({ before, changes })),
      );
      await versionLettable(
        ctx,
        contract_id,
        stored.map(({ id }) => ({ id, lettable: changes.lettable })),
      );
      return { total: stored.length, skipped: [] };
    },
  });
}
