import { anyOf } from '@precinct/shared-api';
import { emailsApi } from '@precinct/shared-api/cases';
import { FiguresCard, formatInstant } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** Without the user's default filter, which the figures do not apply either. */
const INBOX = '/v2/case/emails/inbox?all=1';

const unread = { mail_box: anyOf(['inbox']), status: anyOf(['Unread']) };

export default function EmailsCard(): ReactElement {
  return (
    <FiguresCard
      title="Inbox"
      list={emailsApi.list}
      page={INBOX}
      figures={[
        { label: 'Unread', filter: unread, oldestBy: 'received_time' },
        {
          label: 'Unread, with nobody in charge',
          filter: { ...unread, assign_status: anyOf(['Unassigned']) },
        },
      ]}
      line={(row) => ({
        to: `${INBOX}&email=${row.id}`,
        name: row.case_number ?? 'No case',
        text: row.subject || '(no subject)',
        end: formatInstant(row.received_time, row.time_zone),
      })}
    />
  );
}
