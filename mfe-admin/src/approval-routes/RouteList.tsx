import { type ApprovalRoute, approvalRoutesApi } from '@precinct/shared-api/approvals';
import { MASTERS } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { DeleteAction, formatMoney, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { allowsRoutes } from './route-owner';
import { RouteDialog } from './RouteDialog';
import { RouteView } from './RouteView';

const shared: ListColumn<ApprovalRoute>[] = [
  { key: 'name', width: 170, grow: true },
  { key: 'document_type', width: 110 },
  { key: 'level_roles', width: 260, grow: true },
  {
    key: 'finance_limit',
    width: 120,
    render: ({ finance_limit }) => (finance_limit ? formatMoney(finance_limit) : 'Any amount'),
  },
  { key: 'status', width: 112 },
];

const routeColumns: ListColumn<ApprovalRoute>[] = [
  ...shared,
  { key: 'route_version', width: 84 },
  { key: 'supplier_contract_code', width: 146, render: (route) => route.supplier_contract_code ?? 'All' },
];

/** An owner's routes, or without one, the templates. */
export function RouteList({
  owner,
}: {
  owner?: { contract_id: number; supplier_contract_id?: number };
}): ReactElement {
  const [dialog, setDialog] = useState<'new' | ApprovalRoute>();
  const can = useCan();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <ListScreen
        embedded={owner !== undefined}
        name={owner ? 'approval-routes' : 'approval-templates'}
        list={approvalRoutesApi.list}
        export={approvalRoutesApi.export}
        params={owner ?? MASTERS}
        columns={owner ? routeColumns : shared}
        onOpen={setDialog}
        empty="A route names who approves a document, in order, and up to what amount."
      >
        {allowsRoutes(can, 'create', owner ?? {}) && (
          <NewAction
            endpoint={approvalRoutesApi.create}
            label={owner ? 'New route' : 'New template'}
            onClick={() => setDialog('new')}
          />
        )}
        {allowsRoutes(can, 'delete', owner ?? {}) && <DeleteAction endpoint={approvalRoutesApi.delete} />}
      </ListScreen>
      {dialog === 'new' && <RouteDialog owner={owner ?? {}} onClose={close} />}
      {typeof dialog === 'object' &&
        (dialog.status !== 'Superseded' && allowsRoutes(can, 'update', dialog) ? (
          <RouteDialog owner={dialog} route={dialog} onClose={close} />
        ) : (
          <RouteView route={dialog} onClose={close} />
        ))}
    </>
  );
}
