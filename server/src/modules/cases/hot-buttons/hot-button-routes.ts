import type { Filter, Option } from '@precinct/shared-api';
import { hotButtonFigures, hotButtonsApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  type AttachmentOwner,
  defineResource,
  isStaff,
  lookUp,
  requireContract,
  type Route,
  route,
  saveRemark,
  withinLocation,
} from '../../../platform';
import { orderScope } from '../../orders';
import { casesOn, hotButtonDetail, hotButtonList } from './hot-button-list';
import { linkCases } from './links';
import { moveHotButton } from './move-hot-button';
import { possibleOwners } from './owners';
import { saveHotButton } from './save-hot-button';

const NOBODY = { items: [], total: 0 };

const hotButtons = defineResource(hotButtonsApi, {
  table: 'hot_buttons',
  list: hotButtonList,
  locate: withinLocation,
  save: saveHotButton,
  detail: hotButtonDetail,
});

export const hotButtonRoutes: Route[] = [
  ...hotButtons.routes,
  route(hotButtonsApi.setStatus, moveHotButton),
  route(hotButtonsApi.linkCase, linkCases),
  route(hotButtonsApi.saveRemark, (ctx, { id, remark_type, ...input }) =>
    saveRemark(ctx, { table: 'hot_buttons', id, remark_type }, input),
  ),

  route(hotButtonsApi.count, async (ctx, params) => {
    const count = (filter: Filter): Promise<number> => hotButtonList.count(ctx, { ...params, filter });
    const { open, overdue, mine } = hotButtonFigures(ctx.actor.id);
    return {
      total: await count({}),
      open: await count(open),
      overdue: await count(overdue),
      mine: await count(mine),
    };
  }),

  route(hotButtonsApi.owners, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    if (!isStaff(ctx.actor)) return NOBODY;
    return lookUp(ctx, possibleOwners(ctx, input), input);
  }),
  route(hotButtonsApi.cases, async (ctx, input) => {
    if (!isStaff(ctx.actor)) return NOBODY;
    const options = sql<Option>`(
      select id, case_number as name, concat_ws(' · ', status, property_name, left(feedback_detail, 80)) as detail
      from ${await casesOn(ctx, input.contract_id)} as seen
    )`;
    return lookUp(ctx, options, input);
  }),
  route(hotButtonsApi.orders, async (ctx, input) => {
    if (!isStaff(ctx.actor)) return NOBODY;
    const options = ctx.db
      .selectFrom('orders')
      .select([
        'id',
        'order_number as name',
        sql<string>`order_status || ' · ' || left(description, 80)`.as('detail'),
      ])
      .where('contract_id', '=', input.contract_id)
      .where(orderScope(ctx.actor));
    return lookUp(ctx, options, input);
  }),
];

export const hotButtonAttachments: AttachmentOwner = {
  table: 'hot_buttons',
  changePermission: 'case_hot_button:update',
  async find(ctx, id) {
    const row = await hotButtonList.one(ctx, { id });
    return {
      ...row,
      whyLocked:
        row.status === 'Closed' ? 'The hot-button case is Closed, so it can no longer change' : undefined,
    };
  },
};
