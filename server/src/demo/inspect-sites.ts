import { addDays, wallClock } from '@precinct/shared-api';
import { issuesApi } from '@precinct/shared-api/jobs';
import { partReplacementsApi, replacedPartsApi } from '@precinct/shared-api/lifts';
import { inspectionsApi, type RiskLevel, safetyFindingsApi } from '@precinct/shared-api/safety';
import type { Context, SystemContext } from '../platform';
import { call, importLines } from './call';
import { type Demo, DEMO_ZONE } from './set-up-estates';
import { HOUR, pick, type Step } from './steps';

const FINDINGS: [entry: string, risk: RiskLevel, found: string, action: string][] = [
  [
    'The work area is barricaded',
    'High',
    'The landing door was open with no barricade',
    'Barricade the landing before opening it',
  ],
  [
    'Workers wear helmets and boots',
    'Medium',
    'One worker had no helmet in the shaft',
    'Brief the crew, and check at each toolbox meeting',
  ],
  [
    'The site is tidy',
    'Low',
    'Oily rags were left in the machine room',
    'Clear the rags, and keep a bin there',
  ],
];

const INSPECTED_DAYS_AGO = [150, 118, 96, 71, 44, 25, 11, 2, 0.1];

function inspectionSteps(system: SystemContext, demo: Demo, days: number, index: number): Step[] {
  const at = system.now.getTime() - days * 24 * HOUR;
  const contract_id = demo.contract.lifts;
  const findings =
    index % 3 === 1
      ? []
      : [pick(FINDINGS, index / 2 - (index % 2) / 2), ...(index === 6 ? FINDINGS.slice(2) : [])];
  let id = 0;

  async function inspect(ctx: Context): Promise<void> {
    const lift = pick(
      await ctx.db
        .selectFrom('equipment')
        .select(['id', 'property_id'])
        .where('contract_id', '=', contract_id)
        .orderBy('id')
        .execute(),
      index * 5,
    );
    const template = ctx.db
      .selectFrom('checklist_templates')
      .select('id')
      .where((where) => where.and({ contract_id, name: 'Site safety' }));
    const draft = await call(ctx, inspectionsApi.create, {
      contract_id,
      property_id: lift.property_id,
      equipment_id: lift.id,
      supplier_id: demo.company.ascent,
      checklist_template_id: (await template.executeTakeFirstOrThrow()).id,
      project_name: 'Lift term contract',
      project_manager: 'Tan Boon Huat',
    });
    id = draft.id;
    if (days < 1) return;
    const entries = draft.checklist.content_checklist.map((entry) => ({
      id: entry.id,
      value: findings.some(([label]) => label === entry.label) ? 'No' : 'Yes',
    }));
    await call(ctx, inspectionsApi.answer, { safety_job_id: id, entries });
    for (const [infringement_information, risk_level, description, corrective_action] of findings)
      await call(ctx, safetyFindingsApi.save, {
        safety_job_id: id,
        risk_level,
        description,
        corrective_action,
        infringement_information,
      });
    await call(ctx, inspectionsApi.setStatus, { id, status: 'Submitted' });
  }

  async function putRight(ctx: Context): Promise<void> {
    for (const issue of await ctx.db
      .selectFrom('issues')
      .select('id')
      .where('safety_job_id', '=', id)
      .execute())
      await call(ctx, issuesApi.update, {
        ...issue,
        status: 'Resolved',
        description: 'Put right, and the crew was briefed.',
      });
  }
  return [
    { at, by: 'officer', act: inspect },
    {
      at: at + 72 * HOUR,
      by: 'lifts',
      act: (ctx) => call(ctx, inspectionsApi.setStatus, { id, status: 'Acknowledged' }),
    },
    { at: at + 14 * 24 * HOUR, by: 'lifts', act: putRight },
  ];
}

/** Parts from before, and one that has failed again within its warranty. */
async function recordParts(ctx: Context, demo: Demo): Promise<void> {
  const contract_id = demo.contract.lifts;
  const daysAgo = (days: number): string => addDays(wallClock(ctx.now, DEMO_ZONE).date, -days);
  const parts = [
    `LIFT-001A,${daysAgo(210)},LF-001,Car door,1,The doors kept reopening`,
    `LIFT-004B,${daysAgo(130)},LF-002,Landing 7,1,The button was cracked`,
    `LIFT-021A,${daysAgo(95)},LF-002,Landing 1,2,The lamps had failed`,
    `LIFT-102B,${daysAgo(48)},LF-001,Car door,1,Damaged by a trolley`,
  ];
  await importLines(ctx, partReplacementsApi.import, { contract_id }, [
    'replaced-parts.csv',
    'Tag,Replaced,Rate,Part location,Quantity,Reason,Supplier',
    ...parts.map((row) => `${row},Ascent Lift Engineering`),
  ]);
  const [last] = (await call(ctx, replacedPartsApi.list, { contract_id })).items;
  if (!last) throw new Error('The demo has no replaced part');
  const { equipment_id, sor_item_id, part_location_id } = last;
  const again = await call(ctx, partReplacementsApi.create, {
    contract_id,
    equipment_id,
    supplier_id: demo.company.ascent,
    description: 'The new safety edge has failed',
  });
  await call(ctx, replacedPartsApi.create, {
    replacement_id: again.id,
    sor_item_id,
    part_location_id,
    quantity: '1',
  });
}

export function siteSteps(system: SystemContext, demo: Demo): Step[] {
  return [
    ...INSPECTED_DAYS_AGO.flatMap((days, index) => inspectionSteps(system, demo, days, index)),
    { at: system.now.getTime() - 20 * HOUR, by: 'officer', act: (ctx) => recordParts(ctx, demo) },
  ];
}
