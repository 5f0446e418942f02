import {
  caseLookups,
  type Email,
  type EmailRow,
  emailsApi,
  emailStatusesApi,
} from '@precinct/shared-api/cases';
import { type Place, useAction, useCan } from '@precinct/shared-auth';
import { Picker } from '@precinct/shared-ui';
import { type ReactElement, useId } from 'react';
import { caseMessages } from '../messages';

export const placeOfEmail = ({ contract_id, lft }: EmailRow): Place => ({
  contract_id,
  lft: lft ?? undefined,
});

/** Who has the mail, what comes next, and its case. Each is saved as it is chosen. */
export function EmailHandling({ email, isFree }: { email: Email; isFree: boolean }): ReactElement {
  const { id, contract_id } = email;
  const can = useCan();
  const name = useId();
  const { run, isRunning } = useAction(emailsApi.update, { failure: caseMessages.linkFailed });
  const mayUpdate = isFree && can('email_management:update', placeOfEmail(email));
  const choices = [
    {
      key: 'person_in_charge_id',
      label: 'Assigned to',
      lookup: emailsApi.people,
      shown: email.person_in_charge,
      may: can('email_management:assign_email', placeOfEmail(email)),
    },
    {
      key: 'next_action_id',
      label: 'Next action',
      lookup: emailStatusesApi.search,
      shown: email.next_action,
      may: true,
    },
    {
      key: 'case_id',
      label: 'Case',
      lookup: caseLookups.open,
      shown: email.case_number,
      may: can('case_management:update', placeOfEmail(email)),
    },
  ] as const;
  return (
    <div className="email-handling">
      {choices.map(({ key, label, lookup, shown, may }) => (
        <div key={key}>
          <label className="soft" htmlFor={name + key}>
            {label}
          </label>
          {mayUpdate && may ? (
            <Picker
              id={name + key}
              lookup={lookup}
              params={{ contract_id }}
              allowClear
              disabled={isRunning}
              value={email[key]}
              onChange={(value) => void run({ id, [key]: value ?? null })}
            />
          ) : (
            <output id={name + key}>{shown ?? '-'}</output>
          )}
        </div>
      ))}
    </div>
  );
}
