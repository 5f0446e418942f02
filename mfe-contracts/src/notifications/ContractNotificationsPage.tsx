import { Slot, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ContractFrame } from '../client-contracts/ContractFrame';

export default function ContractNotificationsPage(): ReactElement {
  const { templateId } = useParams();
  const id = useRecordId('templateId');
  const opened = templateId === undefined || templateId === 'new' ? templateId : id;
  return (
    <ContractFrame>
      {(contract) => <Slot name="notification.templates" props={{ contractId: contract.id, opened }} />}
    </ContractFrame>
  );
}
