import { naturesApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  checkParent,
  defineList,
  defineResource,
  fold,
  inContract,
  isStaff,
  lookUp,
  readable,
  refuse,
  requireContract,
  requireReferences,
  type Route,
  route,
  saveRecord,
} from '../../../platform';
import { priorityNames } from '../../contracts';
import { inherited, isNatureOffered } from '../classify-case';

const natureList = defineList(naturesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('feedback_natures')
    .innerJoin('contracts', 'contracts.id', 'feedback_natures.contract_id')
    .leftJoin('service_categories as category', 'category.id', 'feedback_natures.service_category_id')
    .selectAll('feedback_natures')
    .select(['contracts.name as contract_name', 'category.path as service_category_name'])
    .where(readable(actor, naturesApi, 'feedback_natures', params)),
);

export const natures = defineResource(naturesApi, {
  table: 'feedback_natures',
  list: natureList,
  locate: inContract,
  async save(ctx, input, before) {
    await checkParent(ctx, 'feedback_natures', { ...input, id: before?.id });
    await requireReferences(ctx, input.contract_id, input, { service_category_id: 'service_categories' });
    const names = await priorityNames(ctx, input.contract_id, input.service_category_id);
    const priority_name =
      input.priority_name &&
      (names.find((name) => fold(name) === fold(input.priority_name ?? '')) ??
        refuse(`Choose one of: ${names.join(', ')}`, 'priority_name'));
    return saveRecord(ctx, 'feedback_natures', { ...input, priority_name }, before);
  },
});

export const natureRoutes: Route[] = [
  ...natures.routes,
  route(naturesApi.deleteOne, natures.deleteOne),
  route(naturesApi.branch, async (ctx, { contract_id, id }) => {
    await requireContract(ctx, contract_id);
    const top = id === 0 ? '' : (await natureList.one(ctx, { contract_id, id })).tree_key;
    const items = (await natureList.page(ctx, { contract_id, limit: -1 })).items.filter(({ tree_key }) =>
      tree_key.startsWith(top),
    );
    return { items, total: items.length };
  }),
  route(naturesApi.search, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const options = ctx.db
      .selectFrom('feedback_natures')
      .select(['id', 'path as name', sql<string | null>`null`.as('detail')])
      .select([
        inherited<number>('service_category_id').as('service_category_id'),
        inherited<string>('priority_name').as('priority_name'),
      ])
      .where('contract_id', '=', input.contract_id)
      .$if(input.id === undefined, (query) => query.where(isNatureOffered(!isStaff(ctx.actor))));
    return lookUp(ctx, options, input);
  }),
];
