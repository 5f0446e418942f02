import {
  contractMoves,
  type ContractStatus,
  type Term,
  type TermsInput,
} from '@precinct/shared-api/contracts';
import { refuse } from '../../../platform';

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
