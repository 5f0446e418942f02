import { caseActionsApi, casesApi, type NltMove } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { lockCase, remindTeam } from '../../modules/cases';
import { type Context, type SystemContext, withoutActor } from '../../platform';
import { call } from '../call';
import type { Demo } from '../set-up-estates';
import { HOUR, playSteps, type Step } from '../steps';
import { type Fibre, setUpFibre } from './set-up-fibre';

type Move = 'escalate' | 'remind' | 'close' | [action: NltMove, words: string];
type Story = [
  hoursAgo: number,
  place: string,
  category: string,
  requestor: string,
  feedback: string,
  ...moves: Move[],
];

const reminders = (count: number): Move[] => Array<Move>(count).fill('remind');

/** A story that ends waiting for its team starts so that its next reminder lies ahead. */
const STORIES: Story[] = [
  [
    ...([
      260,
      '8 Beacon Rise #03-11',
      'Fibre fault',
      'Lena Koh',
      'No light on the fibre box since the storm',
    ] as const),
    'escalate',
    ['ST Replied', 'A splice in cabinet N-014 was redone'],
    ['Replied to EU (Final NFCR)', 'We have repaired the line. Please restart your router.'],
    'close',
  ],
  [
    170,
    '5 Tidewater Close #B1-12',
    'Installation',
    'Omar Said',
    'When will the blocked riser be cleared?',
    'escalate',
    ...reminders(5),
  ],
  [
    110,
    '2 Foundry Lane #01-05',
    'Fibre fault',
    'Swiftlink NOC',
    'High signal loss on a business line',
    'escalate',
    ...reminders(4),
  ],
  [
    ...([
      96,
      '31 Sandpiper Road',
      'Fibre fault',
      'Ruth Ang',
      'Roadworks have cut the cable outside the gate',
    ] as const),
    ...(['escalate', 'remind'] as const),
    ['ST Replied', 'A new lead-in cable is laid'],
    ['Replied to EU (Final NFCR)', 'The new cable is in, and your line tests well.'],
  ],
  [
    82,
    '10 Beacon Rise #07-02',
    'Installation',
    'Ben Chia',
    'The installer did not come on the booked day',
    'escalate',
    ...reminders(3),
  ],
  [
    57,
    '45 Sandpiper Road #02-01',
    'Fibre fault',
    'Aisha Karim',
    'The connection drops every evening',
    'escalate',
    ...reminders(2),
  ],
  [
    ...([
      50,
      '5 Tidewater Close',
      'Coverage',
      'Ivan Low',
      'Can a shop in the mall order fibre yet?',
    ] as const),
    ['Replied to EU (FCR)', 'Not yet. The mall is being connected, and orders open next quarter.'],
  ],
  [
    31,
    '10 Beacon Rise',
    'Fibre fault',
    'Swiftlink NOC',
    'The door of the riser cabinet hangs open',
    'escalate',
    'remind',
  ],
  [
    ...([
      22,
      '8 Beacon Rise #12-04',
      'Installation',
      'Nora Tay',
      'Please move the termination point to the study',
    ] as const),
    'escalate',
    ['ST Replied', 'We can come on Thursday morning. The usual charge applies'],
  ],
  [
    ...([9, '45 Sandpiper Road', 'Coverage', 'Paul Sim', 'Our new annex does not show as covered'] as const),
    ['Replied to EU (NFCR)', 'We are checking our records, and will write again within two days.'],
  ],
  [
    5,
    '2 Foundry Lane',
    'Fibre fault',
    'Swiftlink NOC',
    'Three tenants lost their service at once',
    'escalate',
  ],
  [1, '31 Sandpiper Road', 'Installation', 'Ruth Ang', 'The trench across the lawn was left open'],
];

async function play(ctx: Context, id: number, move: Move): Promise<unknown> {
  if (move === 'remind') return remindTeam(withoutActor(ctx), await lockCase(ctx, { id }));
  if (move === 'close') return call(ctx, casesApi.setStatus, { id, status: 'Closed' });
  if (move === 'escalate') {
    const draft = await call(ctx, caseActionsApi.escalationDraft, { id });
    return call(ctx, caseActionsApi.escalate, { ...draft, work_item_id: id });
  }
  const [action, words] = move;
  return call(ctx, caseActionsApi.nltAction, {
    id,
    action,
    [action === 'ST Replied' ? 'remark' : 'body']: words,
  });
}

function stepsOf(system: SystemContext, { contract_id, category }: Fibre, story: Story): Step[] {
  const [hoursAgo, place, kind, requestor_name, feedback_detail, ...moves] = story;
  const domain = requestor_name.startsWith('Swiftlink') ? 'swiftlink.test' : 'example.test';
  let at = system.now.getTime() - hoursAgo * HOUR;
  let id = 0;

  async function log(ctx: Context): Promise<void> {
    const [location] = (await call(ctx, contractLookups.properties, { contract_id, search: place })).items;
    ({ id } = await call(ctx, casesApi.create, {
      contract_id,
      property_id: location?.id ?? 0,
      service_category_id: category[kind],
      feedback_detail,
      requestor_name,
      requestor_email: `${requestor_name.toLowerCase().replace(' ', '.')}@${domain}`,
      person_in_charge_id: moves.length > 0 ? ctx.actor.id : null,
    }));
  }

  return [
    { at, by: 'helpdesk', act: log },
    ...moves.map((move): Step => {
      at += (move === 'remind' ? 24 : move === 'escalate' ? 0.5 : 3) * HOUR;
      return { at, by: 'helpdesk', act: (ctx) => play(ctx, id, move) };
    }),
  ];
}

/** A fibre network's helpdesk, with a case in each of the NLT statuses. */
export async function runFibreDesk(system: SystemContext, demo: Demo): Promise<void> {
  const fibre = await setUpFibre(demo);
  await playSteps(
    system,
    demo,
    STORIES.flatMap((story) => stepsOf(system, fibre, story)),
  );
}
