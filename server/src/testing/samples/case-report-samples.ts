import {
  caseActionsApi,
  caseDashboardApi,
  caseFeedbackApi,
  nltReportsApi,
  oldCasesApi,
} from '@precinct/shared-api/cases';
import { addCase, csvFile } from '../records';
import { addNltCase } from './case-samples';
import { importSamples, make } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { inContract, MARK, type World } from './world';

const shows = MARK;
const OLD_CASES = `Case no.,Reported,Feedback\nHD/1,2020-04-25 09:00,${MARK}`;

async function oldCase(world: World) {
  await make(world, oldCasesApi.import.run, () => ({
    ...inContract(world),
    file_import: csvFile(OLD_CASES),
  }));
  return world.api.db
    .selectFrom('old_cases')
    .select('id')
    .where('case_number', '=', 'HD/1')
    .executeTakeFirstOrThrow();
}

/** Sets a record up, for a list that then needs no input. */
const after = (prepare: (world: World) => Promise<unknown>) => async (world: World) => {
  await prepare(world);
  return {};
};

const rated = after(async (world) => {
  const rating = { rating: 4, rated_at: world.api.clock.now.toISOString() };
  await world.api.db.updateTable('cases').set(rating).where('id', '=', world.case.id).execute();
});

const handled = after(async (world) => {
  const { id } = await addNltCase(world);
  await make(world, caseActionsApi.nltAction, () => ({
    id,
    action: 'Replied to EU (NFCR)' as const,
    remark: MARK,
  }));
});

const assigned = after(async (world) => {
  const { id } = await addCase(world.api);
  await make(world, caseActionsApi.assign, () => ({ id, person_in_charge_id: world.user.id }));
});

export const caseReportSamples = [
  sample(caseDashboardApi.count, { scope: hidden, shows, input: assigned }),
  sample(caseFeedbackApi.list, { scope: hidden, shows, input: rated }),
  sample(caseFeedbackApi.export, { scope: hidden, shows, input: rated }),
  sample(nltReportsApi.activities, { scope: hidden, shows, input: handled }),
  sample(nltReportsApi.exportActivities, { scope: hidden, shows, input: handled }),
  sample(nltReportsApi.exportNltActivities, { scope: hidden, shows, input: handled }),
  sample(nltReportsApi.exportCases, { scope: hidden, shows, input: handled }),

  sample(oldCasesApi.list, { scope: hidden, shows, input: after(oldCase) }),
  sample(oldCasesApi.export, { scope: hidden, shows, input: after(oldCase) }),
  sample(oldCasesApi.get, { scope: notFound, shows, input: oldCase }),
  sample(oldCasesApi.delete, {
    scope: notFound,
    input: async (world) => ({ ids: [(await oldCase(world)).id] }),
  }),
  ...importSamples(oldCasesApi.import, OLD_CASES),
];
