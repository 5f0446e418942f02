import { addDays, addMonths, anyOf, formatDate, wallClock } from '@precinct/shared-api';
import {
  complianceApi,
  defaultLiftRules,
  type LiftCertificate,
  liftCertificatesApi,
} from '@precinct/shared-api/lifts';
import { type Context, factsTable, pdfOf, titleOf } from '../platform';
import { call, importLines } from './call';
import { programmeKey } from './plan-maintenance';
import { type Demo, DEMO_ZONE } from './set-up-estates';

/** By the lift's place in the list: how many days from now its permit expires, where that needs someone. */
const EXPIRIES: Record<number, number> = { 4: -6, 9: 12, 20: 33 };
const WITHOUT_LOAD_TEST = 13;

async function scanOf(
  ctx: Context,
  { equipment_tag, reference, expires_on }: LiftCertificate,
): Promise<File> {
  const { body } = await pdfOf('permit', {
    content: [
      titleOf('Permit to operate (specimen)'),
      factsTable([
        ['Lift', equipment_tag],
        ['Number', reference],
        ['Expires', formatDate(expires_on)],
      ]),
    ],
  });
  return new File([new Uint8Array(body)], `${reference}.pdf`);
}

/** Each lift's permit and last tests, from the files of the agent before. Some need attention. */
export async function certifyLifts(demo: Demo): Promise<void> {
  const ctx = await demo.as('manager');
  const contract_id = demo.contract.lifts;
  const today = wallClock(ctx.now, DEMO_ZONE).date;
  const idsOf = async (name: string): Promise<number[]> => [
    (await programmeKey(ctx, contract_id, name)).maintenance_id,
  ];
  await call(ctx, complianceApi.saveRules, {
    ...defaultLiftRules,
    contract_id,
    service_programme_ids: await idsOf('Monthly lift service'),
    annual_test_programme_ids: await idsOf('Annual lift examination'),
  });
  const lifts = await ctx.db
    .selectFrom('equipment')
    .select('equipment_tag')
    .where('contract_id', '=', contract_id)
    .orderBy('id')
    .execute();
  const rows = lifts.flatMap(({ equipment_tag: tag }, at) => {
    const expires = addDays(today, EXPIRIES[at] ?? 70 + at * 8);
    const issued = addDays(addMonths(expires, -12), 1);
    return [
      `${tag},Permit,PTO-${31200 + at},${issued},${expires}`,
      `${tag},Annual test,EIT-${7400 + at},${addDays(issued, -4)},`,
      ...(at === WITHOUT_LOAD_TEST
        ? []
        : [`${tag},Load test,FLT-${1800 + at},${addMonths(addDays(issued, -4), -12 * (at % 4))},`]),
    ];
  });
  await importLines(ctx, liftCertificatesApi.import, { contract_id }, [
    'certificates.csv',
    'Tag,Kind,Number,Date,Expires',
    ...rows,
  ]);
  const { items } = await call(ctx, liftCertificatesApi.list, {
    filter: { kind: anyOf(['Permit']) },
    sortColumn: 'equipment_tag',
    limit: 6,
  });
  for (const permit of items)
    await call(ctx, liftCertificatesApi.update, { ...permit, files: [await scanOf(ctx, permit)] });
}
