import {
  contractMoves,
  type ContractStatus,
  type Term,
  type TermsInput,
} from '@precinct/shared-api/contracts';
import { changesTo, refuse } from '../../../platform';

// What client and supplier contracts have in common.

export function checkMove(from: ContractStatus, to: ContractStatus): void {
  if (!contractMoves[from].includes(to))
    refuse(`A contract that is ${from} can only become ${contractMoves[from].join(' or ')}`, 'status');
}

export function checkDates({ start_date, end_date }: Omit<Term, 'id'>): void {
  if (end_date < start_date) refuse('The contract cannot end before it starts', 'end_date');
}

/** The terms as rows to keep, once they are known to be this contract's own and not to overlap. */
export function checkedTerms(
  terms: TermsInput['contract_terms'],
  stored: Term[],
): (Omit<Term, 'id'> & { id?: number })[] {
  return terms.map(({ id, start_date, end_date }, at) => {
    const field = `contract_terms.${at}`;
    const earlier = terms.slice(0, at);
    if (id !== null && (!stored.some((term) => term.id === id) || earlier.some((term) => term.id === id)))
      refuse("This is not one of the contract's terms", `${field}.id`);
    if (end_date < start_date) refuse('A term cannot end before it starts', `${field}.end_date`);
    if (earlier.some((other) => other.start_date <= end_date && start_date <= other.end_date))
      refuse('These dates overlap another term', `${field}.start_date`);
    return { id: id ?? undefined, start_date, end_date };
  });
}

/** The changes that make a contract run between these dates: to its first term's start and its last term's end. */
export function stretchTerms<Stored extends Term>(
  terms: Stored[],
  { start_date, end_date }: Omit<Term, 'id'>,
): { before: Stored; changes: Omit<Term, 'id'> }[] {
  return terms
    .toSorted((a, b) => a.start_date.localeCompare(b.start_date))
    .flatMap((before, at) => {
      const changes = {
        start_date: at === 0 ? start_date : before.start_date,
        end_date: at === terms.length - 1 ? end_date : before.end_date,
      };
      if (changes.end_date < changes.start_date)
        refuse(
          'This would leave out a whole term. Change the terms instead',
          at === 0 ? 'start_date' : 'end_date',
        );
      return Object.keys(changesTo(before, changes)).length > 0 ? { before, changes } : [];
    });
}
