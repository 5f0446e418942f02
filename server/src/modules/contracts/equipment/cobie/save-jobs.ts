import type { RecurrenceUnit } from '@precinct/shared-api/contracts';
import {
  type Context,
  countOutcomes,
  eachRow,
  finderOf,
  fold,
  type ImportCounts,
  insertRecord,
  refuse,
  type SheetRow,
} from '../../../../platform';
import { ensureChecklist } from '../../checklists/copy-checklists';
import type { EntryDetails } from '../../checklists/tables';
import { programmes } from '../../programmes/programmes';
import { type CobieRun, readEach, referredTo, spanIn } from './cobie-run';
import type { CobieType } from './save-types';

interface CobieJob {
  name: string;
  type: CobieType['type'];
  steps: [SheetRow, ...SheetRow[]];
}

const MINUTES = new Map([
  ['minute', 1],
  ['hour', 60],
  ['day', 480],
]);

async function modeFor(
  ctx: Context,
  { every, unit }: { every: number; unit: RecurrenceUnit },
): Promise<number> {
  const mode = await ctx.db
    .selectFrom('recurring_modes')
    .select('id')
    .where('every', '=', every)
    .where('unit', '=', unit)
    .executeTakeFirst();
  return (
    mode ?? (await insertRecord(ctx, 'recurring_modes', { name: `Every ${every} ${unit}s`, every, unit }))
  ).id;
}

function minutesOf({ cell }: SheetRow): number {
  const unit = MINUTES.get(fold(cell('DurationUnit') ?? '').replace(/s$/, ''));
  return Number(cell('Duration')) * (unit ?? 0) || 0;
}

/** Task 0 has the time of the whole job. Without one, the steps add up to it. */
function durationOf({ steps }: CobieJob): number | undefined {
  const whole = steps.find(({ cell }) => cell('TaskNumber') === '0');
  const minutes = Math.round((whole ? [whole] : steps).reduce((sum, step) => sum + minutesOf(step), 0));
  return minutes > 0 ? minutes : undefined;
}

/** Task 0 only introduces the steps, unless there are none. */
function entriesOf({ name, steps }: CobieJob): EntryDetails[] {
  const tasks = steps.filter(({ cell }) => steps.length === 1 || cell('TaskNumber') !== '0');
  return tasks.map(({ cell }) => ({
    label: (cell('Description') ?? name).slice(0, 2000),
    kind: 'Yes/No',
    required: true,
    hint: null,
    choices: [],
    failing_choices: [],
    min_value: null,
    max_value: null,
    unit: null,
  }));
}

/** The rows with one name and type are the steps of one job, which becomes a checklist and a programme. */
export async function saveJobs(
  ctx: Context,
  run: CobieRun,
  typeNamed: (name: string) => CobieType | undefined,
): Promise<void> {
  const { contract_id } = run;
  const jobs = new Map<string, CobieJob>();
  const frequencies = new Map<string, ReturnType<typeof spanIn>>();
  await readEach(run, 'Job', (row) => {
    const name = row.cell('Name') ?? refuse('Required', 'Name');
    const types = referredTo(row, 'TypeName', typeNamed);
    if (types.length === 0) refuse('Required', 'TypeName');
    const frequency = spanIn(row, 'Frequency', 'FrequencyUnit');
    if (!frequencies.get(fold(name))) frequencies.set(fold(name), frequency);
    for (const { type } of types) {
      const key = `${type.id} ${fold(name)}`;
      if (!jobs.get(key)?.steps.push(row)) jobs.set(key, { name, type, steps: [row] });
    }
  });

  const stored = await ctx.db
    .selectFrom('programmes')
    .select('name')
    .where('contract_id', '=', contract_id)
    .execute();
  const known = finderOf(stored, 'programme', ({ name }) => [name]);
  const checklists: (keyof ImportCounts)[] = [];
  const rows = [...jobs.values()].map((job) => ({ line: job.steps[0].line, values: { job } }));
  const reject = (row: { line: number }, _field: unknown, message: string): void =>
    run.rejectIn('Job')(row, null, message);

  const counts = await eachRow<{ job: CobieJob }>(
    ctx,
    { rows, reject },
    ({ job }) => [job?.type.id, job?.name],
    async (values) => {
      const job = values.job as CobieJob;
      const [first] = job.steps;
      const name = `${job.name.slice(0, 100)}: ${job.type.name}`.slice(0, 200);
      const description = first.cell('Description')?.slice(0, 2000) ?? null;
      const checklist = await ensureChecklist(ctx, contract_id, {
        name,
        description,
        groups: [{ name: 'Steps', entries: entriesOf(job) }],
      });
      const frequency = spanIn(first, 'Frequency', 'FrequencyUnit') ?? frequencies.get(fold(job.name));
      if (!known.find(name))
        await programmes.create(ctx, {
          contract_id,
          name,
          description,
          equipment_group_id: job.type.id,
          checklist_template_id: checklist.id,
          sor_recurring_mode_id: frequency && (await modeFor(ctx, frequency)),
          duration_minutes: durationOf(job),
        });
      checklists.push(checklist.isNew ? 'created' : 'unchanged');
      return known.find(name) ? 'unchanged' : 'created';
    },
  );
  run.count('Checklists', countOutcomes(checklists, 0));
  run.count('Programmes', counts);
}
