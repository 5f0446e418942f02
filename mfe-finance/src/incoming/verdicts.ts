import {
  incomingAllowances,
  type IncomingDocumentRow,
  type IncomingVerdict,
  whyNotMoved,
} from '@precinct/shared-api/suppliers';
import type { Can } from '@precinct/shared-auth';
import type { IconName } from '@precinct/shared-ui';
import { incomingPlace } from './incoming-place';

export const verdicts: Record<IncomingVerdict, { verb: string; icon: IconName; note: string }> = {
  Accepted: {
    verb: 'Accept',
    icon: 'check',
    note: 'An accepted DORJ waits for endorsement. An accepted invoice is booked once its DORJs are endorsed.',
  },
  Endorsed: {
    verb: 'Endorse',
    icon: 'signature',
    note: 'Endorsing a DORJ records the delivery and the parts that were fitted. It cannot be undone.',
  },
  Rejected: {
    verb: 'Reject',
    icon: 'close',
    note: 'The supplier is told the reason, and can send it again under the same number.',
  },
};

export function mayGive(can: Can, document: IncomingDocumentRow, to: IncomingVerdict): boolean {
  const place = incomingPlace(document);
  const booksCredit = to === 'Accepted' && document.document_type === 'Credit Note';
  return (
    can(incomingAllowances[to], place) &&
    !whyNotMoved(document, to) &&
    (!booksCredit || can('credit_note:create', { contract_id: place.contract_id }))
  );
}
