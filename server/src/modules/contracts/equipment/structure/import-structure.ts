import { field } from '@precinct/shared-api';
import { equipmentStructureApi } from '@precinct/shared-api/contracts';
import {
  authorizeChange,
  countOutcomes,
  defineImport,
  openTree,
  planRows,
  refuse,
  splitPath,
  updateRecord,
} from '../../../../platform';
import { ensureMakes } from './makes';

type Values = Record<'name' | 'parent' | 'service_category' | 'brand' | 'model', string>;

const pathOf = ({ parent, name }: Partial<Values>): string[] =>
  [parent, name].flatMap((part) => (part ? splitPath(part) : []));

export const structureImport = defineImport<Values, { contract_id?: number }>(equipmentStructureApi.import, {
  kind: 'Equipment types',
  fields: {
    name: { label: 'Path', kind: 'text', required: true, aliases: ['Equipment type', 'Type', 'Structure'] },
    parent: { label: 'Part of', kind: 'code', aliases: ['Parent', 'System', 'Group'] },
    service_category: { label: 'Category', kind: 'code', aliases: ['Service category', 'Trade'] },
    brand: { label: 'Brand', kind: 'code', aliases: ['Manufacturer', 'Make'] },
    model: { label: 'Model', kind: 'code', aliases: ['Model number', 'Model no'] },
  },
  rules: { brand: field.text(), model: field.text() },
  async save(ctx, run) {
    const contract_id = run.params.contract_id ?? null;
    authorizeChange(ctx.actor, equipmentStructureApi, 'create', { contract_id });
    const tree = await openTree(ctx, 'equipment_groups', contract_id);
    const categories = await openTree(ctx, 'service_categories', contract_id);

    // A file may give a type once for each of its brands and models.
    const { plans, repeats } = await planRows(
      run,
      (values) => [...pathOf(values), values.brand, values.model],
      async (values) => {
        const { service_category, brand, model } = values;
        if (model && !brand) refuse('Give the brand of this model', 'brand');
        const category =
          service_category === undefined
            ? undefined
            : (categories.find(service_category, 'service_category') ??
              refuse(`There is no service category "${service_category}"`, 'service_category'));
        const type = await tree.ensure(pathOf(values), 'name');
        const isNew = tree.added.includes(type);
        const isChanged = category !== undefined && category.id !== type.service_category_id;
        if (isChanged && !isNew) authorizeChange(ctx.actor, equipmentStructureApi, 'update', type);
        if (isChanged)
          await updateRecord(ctx, 'equipment_groups', { id: type.id }, { service_category_id: category.id });
        return { isNew, isChanged, makes: brand ? [{ equipment_group_id: type.id, brand, model }] : [] };
      },
    );
    const made = await ensureMakes(
      ctx,
      contract_id,
      plans.flatMap(({ makes }) => makes),
    );
    const outcomes = plans.map(({ isNew, isChanged, makes }) =>
      isNew ? 'created' : isChanged || makes.some(made.isNew) ? 'updated' : 'unchanged',
    );
    return countOutcomes(outcomes, repeats);
  },
});
