import { type FinanceDocument, financeDocuments } from '@precinct/shared-api/finance';
import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';

interface DocumentLinkProps {
  type: FinanceDocument;
  id: number;
  contractId: number;
  children: ReactNode;
}

export function DocumentLink({ type, id, contractId, children }: DocumentLinkProps): ReactElement {
  const { address, permission } = financeDocuments[type];
  return (
    <LinkIfAllowed
      access={permission}
      place={{ contract_id: contractId, anywhere: type === 'Order' }}
      to={`${address}/${id}`}
    >
      {children}
    </LinkIfAllowed>
  );
}
