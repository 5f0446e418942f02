import type { Email } from '@precinct/shared-api/cases';
import type { CaseDraft } from '../cases/form/LogCaseDialog';

/** What a mail tells of the case that starts from it. */
export function caseFrom({
  id,
  contract_id,
  from_name,
  reply,
  subject,
  text,
  received_time,
}: Email): CaseDraft {
  return {
    email_id: id,
    contract_id,
    avenue_of_feedback: 'Email',
    requestor_name: from_name,
    requestor_email: reply.to[0],
    reported_at: received_time,
    feedback_detail: `${subject}\n\n${text}`.trim().slice(0, 4000),
  };
}
