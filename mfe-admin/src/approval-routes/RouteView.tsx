import type { ApprovalRoute } from '@precinct/shared-api/approvals';
import { Facts, formatMoney, LinesTable } from '@precinct/shared-ui';
import { Divider, Modal } from 'antd';
import type { ReactElement } from 'react';

/** A route that the user may not change, or that a newer version has replaced. */
export function RouteView({ route, onClose }: { route: ApprovalRoute; onClose: () => void }): ReactElement {
  return (
    <Modal open title={`${route.name}, version ${route.route_version}`} footer={null} onCancel={onClose}>
      <Facts
        items={{
          Document: route.document_type,
          Status: route.status,
          'Supplier contract': route.supplier_contract_code ?? false,
          'From template': route.template_name ?? false,
        }}
      />
      <Divider size="small" />
      <LinesTable
        lines={route.levels}
        columns={[
          { key: 'sequence', label: 'Level', width: 60 },
          { key: 'role_name', label: 'Role' },
          {
            key: 'finance_limit',
            label: 'Up to',
            kind: 'money',
            render: ({ finance_limit }) => (finance_limit ? formatMoney(finance_limit) : 'Any amount'),
          },
        ]}
      />
    </Modal>
  );
}
