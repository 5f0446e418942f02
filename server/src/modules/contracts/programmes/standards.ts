import { standardsApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  defineImport,
  defineList,
  defineResource,
  eachRow,
  finderOf,
  inInstallation,
  isStaff,
  requireReferences,
  type Route,
  saveRecord,
  staffLookup,
} from '../../../platform';
import { requireMode } from '../rates/recurring-modes';
import { checkFrequency } from './check-frequency';
import { modesAndChecklists } from './named-records';

export const standards = defineResource(standardsApi, {
  table: 'maintenance_standards',
  list: defineList(standardsApi.list, ({ db, actor }) =>
    db
      .selectFrom('maintenance_standards as standard')
      .leftJoin('recurring_modes as mode', 'mode.id', 'standard.sor_recurring_mode_id')
      .leftJoin('checklist_templates as checklist', 'checklist.id', 'standard.checklist_template_id')
      .selectAll('standard')
      .select(['mode.name as recurring_mode', 'checklist.name as checklist'])
      .where(sql.lit(isStaff(actor))),
  ),
  locate: inInstallation,
  async save(ctx, input, before) {
    await requireMode(ctx, input.sor_recurring_mode_id);
    await requireReferences(ctx, null, input, { checklist_template_id: 'checklist_templates' });
    const standard = await saveRecord(ctx, 'maintenance_standards', input, before);
    await checkFrequency(ctx, { standard: standard.id });
    return standard;
  },
});

type Values = Record<
  'code' | 'name' | 'authority' | 'sor_recurring_mode' | 'checklist_template' | 'description',
  string
> & {
  active: boolean;
};

const standardImport = defineImport<Values, object>(standardsApi.import, {
  kind: 'Maintenance standards',
  fields: {
    code: { label: 'Code', kind: 'code', required: true, aliases: ['Reference', 'Standard reference'] },
    name: { label: 'Standard', kind: 'text', aliases: ['Title'] },
    authority: { label: 'Issued by', kind: 'code', aliases: ['Publisher'] },
    sor_recurring_mode: {
      label: 'At least',
      kind: 'code',
      aliases: ['Frequency', 'Recurs', 'Recurring mode'],
    },
    checklist_template: { label: 'Checklist', kind: 'code' },
    description: { label: 'Requirements', kind: 'text' },
    active: { label: 'Active', kind: 'boolean' },
  },
  async save(ctx, run) {
    const stored = await ctx.db.selectFrom('maintenance_standards').select(['id', 'code']).execute();
    const known = finderOf(stored, 'standard', ({ code }) => [code]);
    const { modeId, checklistId } = await modesAndChecklists(ctx, null);
    return eachRow(
      ctx,
      run,
      ({ code }) => [code],
      ({ sor_recurring_mode, checklist_template, ...values }) =>
        standards.merge(ctx, known.find(values.code), {
          ...values,
          sor_recurring_mode_id: modeId(sor_recurring_mode, 'sor_recurring_mode'),
          checklist_template_id: checklistId(checklist_template, 'checklist_template'),
        }),
    );
  },
});

export const standardRoutes: Route[] = [
  ...standards.routes,
  ...standardImport.routes,
  staffLookup(standardsApi.search, (db) =>
    db
      .selectFrom('maintenance_standards')
      .select(['id', 'code as name', 'name as detail', 'active', sql<null>`null::int`.as('contract_id')]),
  ),
];
