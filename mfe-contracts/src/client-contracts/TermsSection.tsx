import { wallClock } from '@precinct/shared-api';
import type { Term } from '@precinct/shared-api/contracts';
import { formatDate, Section } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { TermsDialog, type TermsDialogProps } from './TermsDialog';

interface TermsSectionProps extends Omit<TermsDialogProps, 'onClose'> {
  timeZone: string;
  canChange: boolean;
}

/** The terms of a client or supplier contract. */
export function TermsSection({ timeZone, canChange, ...dialog }: TermsSectionProps): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const terms = dialog.contract.contract_terms;
  const today = wallClock(new Date(), timeZone).date;
  const isCurrent = ({ start_date, end_date }: Term): boolean => start_date <= today && today <= end_date;
  const edit = (
    <Button size="small" onClick={() => setEditing(true)}>
      Change terms
    </Button>
  );
  return (
    <Section title="Terms" actions={canChange && edit}>
      {terms.map((term) => (
        <p
          key={term.id}
          className={isCurrent(term) ? 'figures' : 'figures soft'}
          aria-current={isCurrent(term) && 'date'}
        >
          {formatDate(term.start_date)} to {formatDate(term.end_date)}
        </p>
      ))}
      {!terms.some(isCurrent) && <p className="soft">No term covers today.</p>}
      {isEditing && <TermsDialog {...dialog} onClose={() => setEditing(false)} />}
    </Section>
  );
}
