import { addDays, type InputOf, wallClock } from '@precinct/shared-api';
import { hotButtonsApi, type HotButtonStatus } from '@precinct/shared-api/cases';
import { type Context, type SystemContext, withIds } from '../platform';
import { call } from './call';
import type { PersonKey } from './people';
import { type Demo, DEMO_ZONE } from './set-up-estates';
import { daysAgo, HOUR, type Step } from './steps';

interface Story {
  days: number;
  owner: PersonKey;
  block: string;
  category: string;
  /** In days from today. */
  expiry: number;
  moves: HotButtonStatus[];
  details: Partial<InputOf<typeof hotButtonsApi.create>> & { feedback_detail: string };
}

const stories: Story[] = [
  {
    days: 40,
    owner: 'zone',
    block: 'Blk 5 Anchorage Road',
    category: 'Building',
    expiry: -20,
    moves: ['In Progress', 'Completed', 'Closed'],
    details: {
      feedback_detail: 'Bulky refuse is left at the void deck every weekend',
      division: 'Harbour East',
      requestor_name: "Residents' committee",
      avenue_of_feedback: 'Meeting',
      deliverables: 'A Sunday collection, and a sign with the number for bulky items',
      action_taken: 'A Sunday round has been added, and signs are up at both lift lobbies',
    },
  },
  {
    days: 16,
    owner: 'officer',
    block: 'Blk 1 Anchorage Road',
    category: 'Electrical',
    expiry: -2,
    moves: ['In Progress'],
    details: {
      feedback_detail:
        'Corridor lights keep failing in several blocks, and older residents avoid going out at night',
      division: 'Harbour East',
      requestor_name: 'Town council chairman',
      avenue_of_feedback: 'Meeting',
      nature_of_feedback: 'Repeated fault',
      priority_name: 'Urgent',
      completion_rate: 60,
      deliverables: 'Find the common cause, replace the affected fittings, and report to the council',
      proposed_timeline: 'Survey in the first week, replacements in the second',
      work_finding: 'The failed fittings are of one batch, whose drivers overheat',
    },
  },
  {
    days: 5,
    owner: 'helpdesk',
    block: 'Blk 3 Anchorage Road',
    category: 'Plumbing',
    expiry: 9,
    moves: ['In Progress'],
    details: {
      feedback_detail: 'Several households report leaks and weak water pressure in the mornings',
      division: 'Harbour East',
      requestor_name: 'Mdm Halimah, for eleven households',
      avenue_of_feedback: 'Letter',
      nature_of_feedback: 'Petition',
      completion_rate: 25,
      deliverables: 'Pressure readings for a week, and a written answer to each household',
    },
  },
  {
    days: 1,
    owner: 'admin',
    block: 'Blk 23 Lighthouse Avenue',
    category: 'Electrical',
    expiry: 6,
    moves: [],
    details: {
      feedback_detail: 'A newspaper asks why the car park was dark for two nights',
      division: 'Harbour West',
      requestor_name: 'Harbour Times',
      avenue_of_feedback: 'Media',
      nature_of_feedback: 'Press query',
      priority_name: 'Urgent',
    },
  },
];

/** A closed one, an overdue one, one under way and a new one. Those under way gather the cases of their trade. */
export function hotButtonSteps(system: SystemContext, demo: Demo): Step[] {
  const contract_id = demo.contract.harbour;
  const today = wallClock(system.now, DEMO_ZONE).date;

  return stories.flatMap(({ days, owner, block, category, expiry, moves, details }): Step[] => {
    let id = 0;
    async function record(ctx: Context): Promise<void> {
      const named = async (table: 'properties' | 'service_categories', name: string): Promise<number> =>
        (
          await ctx.db
            .selectFrom(table)
            .select('id')
            .where('contract_id', '=', contract_id)
            .where('name', '=', name)
            .executeTakeFirstOrThrow()
        ).id;
      const categoryId = await named('service_categories', category);
      const cases =
        moves.length === 1
          ? await ctx.db
              .selectFrom('cases')
              .select('id')
              .where('service_category_id', '=', categoryId)
              .orderBy('id', 'desc')
              .limit(3)
              .execute()
          : [];
      const case_ids = cases.map((one) => one.id);
      const order = await ctx.db
        .selectFrom('orders')
        .select('id')
        .where(withIds(case_ids, 'case_id'))
        .orderBy('id', 'desc')
        .executeTakeFirst();
      ({ id } = await call(ctx, hotButtonsApi.create, {
        ...details,
        contract_id,
        property_id: await named('properties', block),
        service_category_ids: [categoryId],
        user_id: (await demo.as(owner)).actor.id,
        expiry_date: addDays(today, expiry),
        work_order_id: order?.id,
      }));
      if (case_ids.length > 0) await call(ctx, hotButtonsApi.linkCase, { id, case_ids });
    }

    const at = daysAgo(system, days);
    return [
      { at, by: 'manager', act: record },
      ...moves.map((status, step): Step => ({
        at: at + (2 + step * 120) * HOUR,
        by: 'officer',
        act: (ctx) => call(ctx, hotButtonsApi.setStatus, { id, status }),
      })),
    ];
  });
}
