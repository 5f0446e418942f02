import { type Holiday, holidaysApi } from '@precinct/shared-api/contracts';
import {
  defineImport,
  defineList,
  defineResource,
  eachRow,
  finderOf,
  inContract,
  isMaster,
  ofOwner,
  ownedRows,
  type Route,
} from '../../../platform';

export const holidays = defineResource(holidaysApi, {
  table: 'holidays',
  locate: inContract,
  list: defineList(holidaysApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('holidays')
      .selectAll()
      .select(isMaster('holidays'))
      .where(ownedRows(actor, holidaysApi, 'holidays', params)),
  ),
});

const holidayImport = defineImport<Pick<Holiday, 'date' | 'name'>, { contract_id?: number }>(
  holidaysApi.import,
  {
    kind: 'Holidays',
    fields: {
      date: { label: 'Date', kind: 'date', required: true },
      name: { label: 'Holiday', kind: 'text', required: true, aliases: ['Description'] },
    },
    async save(ctx, run) {
      const { contract_id } = run.params;
      const stored = await ctx.db.selectFrom('holidays').selectAll().where(ofOwner(contract_id)).execute();
      const { find } = finderOf(stored, 'holiday', ({ date }) => [date]);
      return eachRow(
        ctx,
        run,
        ({ date }) => [date],
        (values) => holidays.merge(ctx, find(values.date), { ...values, contract_id }),
      );
    },
  },
);

export const holidayRoutes: Route[] = [...holidays.routes, ...holidayImport.routes];
