import {
  type Case,
  type CaseMove,
  type CaseStatus,
  movesOfCase,
  type NltMove,
  nltMoves,
  officersTurn,
  openCaseStatuses,
} from '@precinct/shared-api/cases';
import { type Can, useCan } from '@precinct/shared-auth';
import { Icon } from '@precinct/shared-ui';
import { Button, Dropdown } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { EditCaseDialog } from '../form/EditCaseDialog';
import { EscalateDialog } from './EscalateDialog';
import { LinkDialog } from './LinkDialog';
import { AssignDialog, type CaseDialogProps, MOVE_LABELS, MoveDialog, NltDialog } from './case-dialogs';

interface Offer {
  label: string;
  dialog: (props: CaseDialogProps) => ReactNode;
  /** It has a button of its own. The others share a menu. */
  isMain?: boolean;
}

const isNltMove = (move: string): move is NltMove => move in nltMoves;

/** The step that usually comes next. */
const NEXT: Partial<Record<CaseStatus, CaseMove | NltMove>> = {
  Assigned: 'PIC Acknowledged',
  'PIC Acknowledged': 'On Site',
  Open: 'Replied to EU (FCR)',
  'Replied to EU (NFCR)': 'Replied to EU (Final NFCR)',
  'ST Replied': 'Replied to EU (Final NFCR)',
};

function offersFor(record: Case, can: Can): Offer[] {
  if (!can('case_management:update', record)) return [];
  const { status } = record;
  const isOwnAndOpen = openCaseStatuses.includes(status) && !record.parent_case_id;
  // While an order is under way, it is the order that moves the case.
  const moves =
    status === 'RWO Issued'
      ? []
      : movesOfCase(record).filter(
          (move) => move !== 'Cancelled' || can('case_management:allow_cancel_case', record),
        );
  const offers: (Offer | false)[] = [
    (status !== 'Closed' || can('case_management:allow_amend_closed_case', record)) && {
      label: 'Edit',
      isMain: true,
      dialog: (props) => <EditCaseDialog {...props} />,
    },
    isOwnAndOpen && {
      label: record.person_in_charge_id ? 'Reassign' : 'Assign',
      isMain: !record.person_in_charge_id,
      dialog: (props) => <AssignDialog {...props} />,
    },
    isOwnAndOpen && {
      label: 'Escalate',
      isMain: record.is_nlt && officersTurn.includes(status),
      dialog: (props) => <EscalateDialog {...props} />,
    },
    isOwnAndOpen &&
      status !== 'RWO Issued' && {
        label: 'Mark as duplicate',
        dialog: ({ onClose }) => <LinkDialog cases={[record]} onClose={onClose} />,
      },
    ...moves.map((move) => ({
      label: MOVE_LABELS[move],
      isMain: move === NEXT[status] || move === 'Completed' || move === 'Closed',
      dialog: (props: CaseDialogProps) =>
        isNltMove(move) ? <NltDialog {...props} action={move} /> : <MoveDialog {...props} status={move} />,
    })),
  ];
  return offers.filter((offer) => offer !== false);
}

export function CaseActions({ record }: { record: Case }): ReactElement {
  const [chosen, choose] = useState<Offer>();
  const offers = offersFor(record, useCan());
  const next = NEXT[record.status];
  const primary = MOVE_LABELS[next ?? 'Closed'];
  const others = offers.filter(({ isMain }) => !isMain);
  return (
    <>
      {others.length > 0 && (
        <Dropdown
          trigger={['click']}
          menu={{
            items: others.map((offer) => ({
              key: offer.label,
              label: offer.label,
              onClick: () => choose(offer),
            })),
          }}
        >
          <Button icon={<Icon name="down" />} iconPlacement="end">
            More
          </Button>
        </Dropdown>
      )}
      {offers
        .filter(({ isMain }) => isMain)
        .map((offer) => (
          <Button
            key={offer.label}
            type={offer.label === primary ? 'primary' : 'default'}
            onClick={() => choose(offer)}
          >
            {offer.label}
          </Button>
        ))}
      {chosen?.dialog({ record, onClose: () => choose(undefined) })}
    </>
  );
}
