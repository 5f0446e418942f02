import { eventTriggers, type Medium, type Party, type TriggerKey } from '@precinct/shared-api/notifications';
import { insertRecord, insertRecords, type SystemContext } from '../../platform';

type Starter = [trigger: TriggerKey, media: Medium[], to: Party[], title: string, content: string];

const GREETING = 'Dear {{ requestor | default: "resident" }},\n\n';
const CASE = '{{ location }}: {{ feedback }}';
const ORDER = '{{ location }}: {{ description }}';
const DOCUMENT = '{{ summary }}, for {{ amount }}.';
const REPAIR = '{{ lift }}, {{ location }}: {{ description }}';
const INCOMING = '{{ total }} from {{ supplier }}, for {{ order_number }}.';
const DAMAGES = '{{ supplier }}: {{ reason }}.';
const CLAIM = '{{ supplier }} claims {{ claimed }} for {{ month }}.';
const REMARK = '{% if remark %}\n\n{{ remark }}{% endif %}';

const starters: Starter[] = [
  [
    'case_logged',
    ['Email'],
    ['Requestor'],
    'We have your report: {{ case_number }}',
    `${GREETING}Thank you. Your report has the number {{ case_number }}. Follow it here:\n{{ follow_link }}\n\n{{ contract }}`,
  ],
  [
    'case_completed',
    ['Email'],
    ['Requestor'],
    '{{ case_number }} is done',
    `${GREETING}The work on {{ case_number }} at {{ location }} is done. Tell us how it went:\n{{ follow_link }}\n\n{{ contract }}`,
  ],
  [
    'case_cancelled',
    ['Email'],
    ['Requestor'],
    '{{ case_number }} is cancelled',
    `${GREETING}We have cancelled {{ case_number }}.${REMARK}\n\n{{ contract }}`,
  ],
  [
    'case_assigned',
    ['Portal', 'Email'],
    ['Person in charge'],
    '{{ case_number }} is yours ({{ priority }})',
    CASE,
  ],
  [
    'case_at_risk',
    ['Portal', 'Email'],
    ['Person in charge', 'Author'],
    '{{ case_number }} is due by {{ due }}',
    CASE,
  ],
  [
    'case_breached',
    ['Portal', 'Email'],
    ['Person in charge', 'Author'],
    '{{ case_number }} missed its target of {{ due }}',
    CASE,
  ],
  ['case_replied', ['Portal'], ['Person in charge'], 'A reply on {{ case_number }}', '{{ remark }}'],
  ['case_escalated', ['Portal'], ['Person in charge'], '{{ case_number }} was escalated', `${CASE}${REMARK}`],
  ['case_rated', ['Portal'], ['Person in charge'], '{{ case_number }} was rated', '{{ remark }}'],
  [
    'nlt_escalation',
    ['Email'],
    [],
    '{{ case_number }}: your help is needed at {{ location }}',
    `Dear team,\n\nPlease look into this, and reply to this mail.\n\n${CASE}${REMARK}\n\n{{ contract }}`,
  ],
  [
    'nlt_no_response',
    ['Portal'],
    ['Person in charge', 'Author'],
    'No answer from the team on {{ case_number }}',
    CASE,
  ],
  [
    'order_issued',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ order_number }} is issued to you ({{ priority }})',
    `${ORDER}{% if due %}\nComplete it by {{ due }}.{% endif %}`,
  ],
  [
    'order_completed',
    ['Portal'],
    ['Person in charge', 'Author'],
    '{{ order_number }} is ready to verify',
    ORDER,
  ],
  [
    'order_cancelled',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ order_number }} is cancelled',
    `${ORDER}${REMARK}`,
  ],
  [
    'approval_requested',
    ['Portal', 'Email'],
    ['Approvers'],
    '{{ document_number }} waits for your approval',
    `${DOCUMENT} Submitted by {{ submitted_by }}.`,
  ],
  ['approval_approved', ['Portal'], ['Author'], '{{ document_number }} is approved', `${DOCUMENT}${REMARK}`],
  [
    'approval_rejected',
    ['Portal', 'Email'],
    ['Author'],
    '{{ document_number }} is rejected',
    `${DOCUMENT}${REMARK}`,
  ],
  [
    'job_assigned',
    ['Portal'],
    ['Person in charge'],
    '{{ jobs }} assigned to you',
    '{{ job_numbers }}, from {{ planned_date }}',
  ],
  [
    'job_expired',
    ['Portal'],
    ['Person in charge', 'Supplier'],
    '{{ jobs }} expired',
    '{{ job_numbers }}, planned from {{ planned_date }}',
  ],
  [
    'voucher_paid',
    ['Email'],
    ['Supplier'],
    'Payment of {{ total }} from {{ contract }}',
    'We paid {{ total }} to {{ payee }} on {{ paid_date }}, under {{ voucher_number }}.',
  ],
  [
    'payment_returned',
    ['Portal', 'Email'],
    ['Author'],
    'The payment of {{ voucher_number }} came back',
    `{{ total }} to {{ payee }}.${REMARK}`,
  ],
  [
    'damages_drafted',
    ['Portal'],
    ['Person in charge'],
    '{{ damages_number }} is drafted for {{ total }}',
    DAMAGES,
  ],
  [
    'damages_issued',
    ['Portal', 'Email'],
    ['Supplier'],
    'Damages of {{ total }}: {{ damages_number }}',
    `${DAMAGES} They come off your next payment, unless you dispute them.`,
  ],
  [
    'damages_disputed',
    ['Portal', 'Email'],
    ['Person in charge', 'Author'],
    '{{ damages_number }} is disputed',
    `${DAMAGES}${REMARK}`,
  ],
  [
    'damages_upheld',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ damages_number }} is upheld',
    `${DAMAGES}${REMARK}`,
  ],
  [
    'damages_waived',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ damages_number }} is waived',
    `${DAMAGES}${REMARK}`,
  ],
  ['claim_submitted', ['Portal'], ['Person in charge'], '{{ claim_number }} has come in', CLAIM],
  [
    'claim_accepted',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ claim_number }} is accepted',
    `${CLAIM}${REMARK}`,
  ],
  [
    'claim_rejected',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ claim_number }} is rejected',
    `${CLAIM}${REMARK}`,
  ],
  [
    'lmu_approved',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ request_number }} is approved',
    `${REPAIR}\nIts order is {{ order_number }}.`,
  ],
  [
    'lmu_rejected',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ request_number }} is rejected',
    `${REPAIR}${REMARK}`,
  ],
  [
    'defect_reported',
    ['Portal'],
    ['Supplier'],
    '{{ defect_number }} on {{ lift }} ({{ severity }})',
    '{{ location }}: {{ finding }}',
  ],
  [
    'document_received',
    ['Portal'],
    ['Person in charge'],
    '{{ document_type }} {{ document_number }} has come in',
    INCOMING,
  ],
  [
    'document_rejected',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ document_type }} {{ document_number }} is rejected',
    `${INCOMING}${REMARK}`,
  ],
  ['dorj_endorsed', ['Portal'], ['Supplier'], 'DORJ {{ document_number }} is endorsed', INCOMING],
  [
    'batch_has_errors',
    ['Portal', 'Email'],
    ['Supplier'],
    '{{ file_name }} has errors',
    '{{ batch_number }}: {{ outcome }}.',
  ],
];

/** The master templates that a new installation begins with. */
export async function createStarterTemplates(ctx: SystemContext): Promise<void> {
  for (const [trigger, media, to, title, content] of starters) {
    const opensPortal = to.length > 0 && !to.includes('Requestor') && trigger !== 'voucher_paid';
    for (const medium of media) {
      const { id } = await insertRecord(ctx, 'notification_templates', {
        event_trigger_id: eventTriggers[trigger].id,
        medium,
        title,
        active: true,
        content: medium === 'Email' && opensPortal ? `${content}\n\n{{ link }}` : content,
      });
      await insertRecords(
        ctx,
        'notification_recipients',
        to.map((party) => ({ template_id: id, line: 'to' as const, party })),
      );
    }
  }
}
