import { navisionFileNamesApi, navisionSettingsApi } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  inContract,
  inInstallation,
  isStaff,
  readable,
  refuse,
  saveRecord,
} from '../../../platform';

export const exportFileNames = defineResource(navisionFileNamesApi, {
  table: 'export_file_names',
  locate: inInstallation,
  list: defineList(navisionFileNamesApi.list, ({ db, actor }) =>
    db
      .selectFrom('export_file_names')
      .selectAll()
      .where(sql.lit(isStaff(actor))),
  ),
});

export const exportSettings = defineResource(navisionSettingsApi, {
  table: 'export_settings',
  locate: inContract,
  list: defineList(navisionSettingsApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('export_settings')
      .innerJoin('contracts', 'contracts.id', 'export_settings.contract_id')
      .innerJoin('export_file_names', 'export_file_names.id', 'file_name_id')
      .selectAll('export_settings')
      .select(['contracts.name as contract_name', 'export_file_names.name as file_name'])
      .where(readable(actor, navisionSettingsApi, 'export_settings', params)),
  ),

  async save(ctx, input, before) {
    const name = await ctx.db
      .selectFrom('export_file_names')
      .select('id')
      .where('id', '=', input.file_name_id)
      .executeTakeFirst();
    return name
      ? saveRecord(ctx, 'export_settings', input, before)
      : refuse('Choose a file name', 'file_name_id');
  },
});
