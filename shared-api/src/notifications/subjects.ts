/** Those whom a record names, as against those who hold a role. */
export const parties = ['Requestor', 'Person in charge', 'Author', 'Supplier', 'Approvers'] as const;
export type Party = (typeof parties)[number];

type Parameters = Record<string, readonly [description: string, example: string]>;

/** Every template may use these. */
export const commonParameters = {
  contract: ["The contract's name", 'Harbourside Estate'],
  link: ["The record's page in the portal, for those who sign in", 'https://portal.example.com/#/case/42'],
  actor: ['Who did it. Empty when nobody did', 'Mei Ling Goh'],
  remark: ['The reason or remark that was given with it', 'The part arrives on Friday'],
} as const satisfies Parameters;

const location = ['Where it is', 'Blk 12 / Level 3'] as const;
const supplier = ["The supplier's name", 'Apex Lift Services'] as const;
const lift = ["The lift's code", 'LIFT-12A'] as const;
const priority = ['Its priority', 'Urgent'] as const;

/** The kinds of record that notifications are about, with what a template may say of each and whom it may tell. */
export const noticeSubjects = {
  case: {
    module: 'Cases',
    parties: ['Requestor', 'Person in charge', 'Author'],
    parameters: {
      case_number: ["The case's number", 'CS-2026-000042'],
      status: ['Its status', 'In Progress'],
      feedback: ['What was reported', 'The corridor light is flickering'],
      location,
      priority,
      requestor: ["The requestor's name", 'Daniel Tan'],
      person_in_charge: ['Who is in charge of it', 'Farid Rahman'],
      due: ['Its next SLA target', '14-Apr-2026 17:30'],
      follow_link: [
        'The private page where the requestor follows it and rates the fix',
        'https://portal.example.com/#/tenants?case=42.key',
      ],
    },
  },
  order: {
    module: 'Work orders',
    parties: ['Person in charge', 'Author', 'Supplier'],
    parameters: {
      order_number: ["The order's number", 'RWO-2026-000118'],
      status: ['Its status', 'Issued'],
      description: ['The work', 'Replace the corridor light'],
      location,
      priority,
      supplier,
      total: ['Its total before tax', '1,280.00'],
      due: ['When the work must be complete', '16-Apr-2026 12:00'],
    },
  },
  approval: {
    module: 'Approvals',
    parties: ['Approvers', 'Author'],
    parameters: {
      document_number: ["The document's number", 'PV-2026-000031'],
      label: ['What is to be approved', 'Variation 2'],
      summary: ['What it is for', 'Lift repairs in March'],
      payee: ['Who is to be paid', 'Apex Lift Services'],
      amount: ['Its amount', '12,400.00'],
      submitted_by: ['Who submitted it', 'Priya Nair'],
    },
  },
  job: {
    module: 'Jobs',
    parties: ['Person in charge', 'Supplier'],
    parameters: {
      jobs: ['How many jobs, in words. Those that change together share one notification', '3 jobs'],
      job_numbers: ['Their numbers, up to ten', 'JOB-2026-000501, JOB-2026-000502, JOB-2026-000503'],
      planned_date: ['The earliest planned date', '20-Apr-2026'],
      supplier,
    },
  },
  issue: {
    module: 'Jobs',
    parties: ['Author', 'Supplier'],
    parameters: {
      issue_number: ["The issue's number", 'ISS-2026-000009'],
      description: ['What was found', 'Door gap: 9 mm (should be at most 6)'],
      location,
      priority,
    },
  },
  invoice: {
    module: 'Finance',
    parties: ['Author', 'Supplier'],
    parameters: {
      invoice_number: ["The invoice's number here", 'AP-2026-000077'],
      reference: ["The supplier's own number for it", 'INV-88213'],
      supplier,
      total: ['Its total with tax', '1,395.20'],
      due_date: ['When it is due', '14-May-2026'],
    },
  },
  voucher: {
    module: 'Finance',
    parties: ['Author', 'Supplier'],
    parameters: {
      voucher_number: ["The voucher's number", 'PV-2026-000031'],
      payee: ['Who is paid', 'Apex Lift Services'],
      total: ['The amount', '13,516.00'],
      paid_date: ['When it was paid', '15-Apr-2026'],
      payment_reference: ["The bank's or the cheque's reference", 'FT26105ABCD'],
    },
  },
  damages: {
    module: 'Finance',
    parties: ['Person in charge', 'Author', 'Supplier'],
    parameters: {
      damages_number: ['Their number', 'LD-2026-00012'],
      reason: ['What they are for', 'RWO-2026-00118 was completed 2 h 10 min late'],
      supplier,
      total: ['Their amount', '150.00'],
    },
  },
  maintenance_claim: {
    module: 'Finance',
    parties: ['Person in charge', 'Author', 'Supplier'],
    parameters: {
      claim_number: ["The claim's number", 'MC-2026-00004'],
      month: ['The month that it is for', 'Mar 2026'],
      supplier,
      claimed: ['What is claimed, before tax', '20,000.00'],
    },
  },
  lmu_request: {
    module: 'LMU',
    parties: ['Author', 'Supplier'],
    parameters: {
      request_number: ["The request's number", 'LMU-2026-00014'],
      description: ['The work', 'Replace the worn door rollers'],
      lift,
      location,
      supplier,
      total: ['Its total with GST', '545.00'],
      order_number: ['The order that its approval raised', 'CWO-2026-00118'],
    },
  },
  defect: {
    module: 'LMU',
    parties: ['Author', 'Supplier'],
    parameters: {
      defect_number: ["The report's number", 'DEF-2026-00009'],
      finding: ['What was found', 'The door rollers are worn flat'],
      severity: ['How grave it is', 'Major'],
      lift,
      location,
      supplier,
    },
  },
  incoming_document: {
    module: 'LMU',
    parties: ['Person in charge', 'Author', 'Supplier'],
    parameters: {
      document_type: ['DORJ, Invoice or Credit Note', 'DORJ'],
      document_number: ["The supplier's number for it", 'DJ-20417'],
      order_number: ['Its orders', 'CWO-2026-00118'],
      supplier,
      total: ['Its total with GST', '545.00'],
    },
  },
  batch: {
    module: 'LMU',
    parties: ['Author', 'Supplier'],
    parameters: {
      batch_number: ["The batch's number", 'BAT-2026-00031'],
      file_name: ["Its file's name", 'dorj-april.csv'],
      outcome: ['What became of it', '11 taken, 1 error'],
      supplier,
    },
  },
} as const satisfies Record<string, { module: string; parties: readonly Party[]; parameters: Parameters }>;

export type NoticeSubject = keyof typeof noticeSubjects;
export type ParameterOf<Subject extends NoticeSubject> = keyof (typeof noticeSubjects)[Subject]['parameters'];

export function parametersOf(
  subject: NoticeSubject,
): { name: string; description: string; example: string }[] {
  const all: Parameters = { ...noticeSubjects[subject].parameters, ...commonParameters };
  return Object.entries(all).map(([name, [description, example]]) => ({ name, description, example }));
}

export type NoticeModule = (typeof noticeSubjects)[NoticeSubject]['module'];
