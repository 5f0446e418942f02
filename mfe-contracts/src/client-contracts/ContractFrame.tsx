import { type Contract, contractsApi, contractStatuses } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import { Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';

const TABS = [
  { label: 'Information', path: 'info', access: 'contractinfo:read' },
  { label: 'Properties', path: 'properties', access: 'properties:read' },
] as const;

export const contractAddress = ({ id }: { id: number }): string => `/v2/contract-client/${id}/info`;

interface ContractFrameProps {
  actions?: (contract: Contract) => ReactNode;
  children: (contract: Contract) => ReactNode;
}

/** The heading and tabs that every page of one contract shares. */
export function ContractFrame({ actions, children }: ContractFrameProps): ReactElement {
  const id = useRecordId();
  const can = useCan();
  const tabs = TABS.filter(({ access }) => can(access, { contract_id: id, anywhere: true }));
  return (
    <RecordPage query={useApi(contractsApi.get, { id })}>
      {(contract) => (
        <Page
          title={contract.name}
          status={<StatusTag status={contract.status} tones={contractStatuses} />}
          actions={actions?.(contract)}
          tabs={tabs.map(({ label, path }) => ({ label, to: `/v2/contract-client/${id}/${path}` }))}
        >
          {children(contract)}
        </Page>
      )}
    </RecordPage>
  );
}
