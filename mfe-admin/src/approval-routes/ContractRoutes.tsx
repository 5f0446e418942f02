import { approvalRoutesApi } from '@precinct/shared-api/approvals';
import type { Slots } from '@precinct/shared-api/federation';
import { useApi, useCan } from '@precinct/shared-auth';
import { ColumnLayout, Section } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { allowsRoutes } from './route-owner';
import { RouteList } from './RouteList';

/** The routes of a contract or a supplier contract. Their pages show it without knowing this remote. */
export default function ContractRoutes({
  contractId,
  supplierContractId,
}: Slots['approval.routes']): ReactElement {
  const owner = { contract_id: contractId, supplier_contract_id: supplierContractId };
  const mayRead = allowsRoutes(useCan(), 'read', owner);
  const routes = useApi(approvalRoutesApi.list, mayRead ? { ...owner, limit: -1 } : null).data?.items ?? [];
  if (!mayRead) return <p className="soft">You may not view these approval routes.</p>;

  const unheld = routes
    .filter(({ status }) => status === 'Active')
    .flatMap(({ name, levels }) =>
      levels.filter(({ holders }) => holders === 0).map((level) => ({ ...level, name })),
    );
  return (
    <ColumnLayout>
      {unheld.map(({ id, name, sequence, role_name }) => (
        <Alert
          key={id}
          showIcon
          role="status"
          type="warning"
          title={`Nobody has the role ${role_name} on this contract, so documents will stop at level ${sequence} of “${name}”.`}
        />
      ))}
      <Section
        title="Approval routes"
        hint={
          supplierContractId
            ? "An active route here is used instead of the client contract's, for this supplier contract alone."
            : "Without an active route, an order is issued as soon as it is submitted, and no LMU request can be submitted. A supplier contract's own route comes first."
        }
      >
        <RouteList owner={owner} />
      </Section>
    </ColumnLayout>
  );
}
