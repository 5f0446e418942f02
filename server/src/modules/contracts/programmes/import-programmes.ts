import { programmesApi, type PropertyType, propertyTypes } from '@precinct/shared-api/contracts';
import { defineImport, eachRow, finderOf, ofOwner, openTree, plainWords, refuse } from '../../../platform';
import { idFinder, modesAndChecklists } from './named-records';
import { programmes } from './programmes';

type Named =
  | 'equipment_group'
  | 'sor_recurring_mode'
  | 'checklist_template'
  | 'maintenance_standard'
  | 'sor_item'
  | 'supplier_contract';

type Values = Record<'name' | 'description' | Named, string> & {
  property_type: PropertyType;
  tolerance_days: number;
  duration_minutes: number;
  active: boolean;
};

export const programmeImport = defineImport<Values, { contract_id: number }>(programmesApi.import, {
  kind: 'Programmes',
  fields: {
    name: { label: 'Programme', kind: 'text', required: true, aliases: ['Program', 'Task', 'Activity'] },
    equipment_group: { label: 'Equipment type', kind: 'code', aliases: ['Asset type', 'Equipment'] },
    property_type: { label: 'Property type', kind: 'choice', choices: propertyTypes },
    sor_recurring_mode: { label: 'Recurs', kind: 'code', aliases: ['Frequency', 'Recurring mode'] },
    tolerance_days: { label: 'Tolerance (days)', kind: 'whole', aliases: ['Tolerance'] },
    duration_minutes: { label: 'Takes (min)', kind: 'whole', aliases: ['Minutes'] },
    checklist_template: { label: 'Checklist', kind: 'code' },
    maintenance_standard: { label: 'Standard', kind: 'code' },
    sor_item: { label: 'Rate', kind: 'code', aliases: ['Rate code', 'SOR code'] },
    supplier_contract: { label: 'Supplier', kind: 'code', aliases: ['Contractor'] },
    description: { label: 'Description', kind: 'text', aliases: ['Notes'] },
    active: { label: 'Active', kind: 'boolean' },
  },
  async save(ctx, run) {
    const { db } = ctx;
    const { contract_id } = run.params;
    const own = ofOwner(contract_id);
    const known = finderOf(
      await db.selectFrom('programmes').select(['id', 'name']).where(own).execute(),
      'programme',
      ({ name }) => [name],
    );
    const types = await openTree(ctx, 'equipment_groups', contract_id);
    const { modeId, checklistId } = await modesAndChecklists(ctx, contract_id);
    const standardId = idFinder(
      await db.selectFrom('maintenance_standards').selectAll().execute(),
      'standard',
      ({ code, name }) => [name, code],
    );
    const rateId = idFinder(
      await db.selectFrom('sor_items').select(['id', 'sor_code']).where(own).execute(),
      'rate',
      ({ sor_code }) => [sor_code],
    );
    const supplied = await db
      .selectFrom('supplier_contracts')
      .innerJoin('organizations', 'organizations.id', 'supplier_contracts.supplier_id')
      .select(['supplier_contracts.id', 'supplier_contracts.code', 'organizations.name'])
      .where(own)
      .execute();
    // A supplier's name will do only while it has one contract here.
    const supplierContractId = idFinder(
      supplied,
      'single supplier contract with the code or supplier',
      (one) => [
        one.code,
        supplied.some(({ id, name }) => name === one.name && id !== one.id) ? null : one.name,
      ],
    );
    const typeId = (text: string): number =>
      (
        types.find(text, 'equipment_group') ??
        refuse(`There is no equipment type "${text}"`, 'equipment_group')
      ).id;

    return eachRow(
      ctx,
      run,
      ({ name }) => [name],
      ({
        equipment_group,
        sor_recurring_mode,
        checklist_template,
        maintenance_standard,
        sor_item,
        supplier_contract,
        ...values
      }) =>
        programmes.merge(ctx, known.find(values.name), {
          ...values,
          contract_id,
          equipment_group_id: equipment_group === undefined ? undefined : typeId(equipment_group),
          sor_recurring_mode_id:
            plainWords(sor_recurring_mode ?? '') === 'asrequired'
              ? null
              : modeId(sor_recurring_mode, 'sor_recurring_mode'),
          checklist_template_id: checklistId(checklist_template, 'checklist_template'),
          maintenance_standard_id: standardId(maintenance_standard, 'maintenance_standard'),
          sor_item_id: rateId(sor_item, 'sor_item'),
          supplier_contract_id: supplierContractId(supplier_contract, 'supplier_contract'),
        }),
    );
  },
});
