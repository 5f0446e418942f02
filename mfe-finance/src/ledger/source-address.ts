import { type FinanceDocument, financeDocuments } from '@precinct/shared-api/finance';
import type { Can } from '@precinct/shared-auth';

export interface Source {
  /** A kind of document, or the source of a journal that has none. */
  type: string | null;
  id: number | null;
  contract_id?: number;
}

const isDocument = (type: string | null): type is FinanceDocument =>
  type !== null && type in financeDocuments;

/** The page of the document behind a figure, if there is one and the user may open it. */
export function sourceAddress(can: Can, { type, id, contract_id }: Source): string | undefined {
  if (!isDocument(type) || id === null) return undefined;
  const { address, permission } = financeDocuments[type];
  const place = contract_id ? { contract_id, anywhere: type === 'Order' } : undefined;
  return can(permission, place) ? `${address}/${id}` : undefined;
}
