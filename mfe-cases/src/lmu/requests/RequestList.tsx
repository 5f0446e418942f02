import { type LmuRequestRow, lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { useProfile } from '@precinct/shared-auth';
import { DeleteAction, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { REQUEST_FORM, useLmuAddresses } from '../lmu-addresses';

const columnsWith = (party: ListColumn<LmuRequestRow>): ListColumn<LmuRequestRow>[] => [
  { key: 'approval_request_number', width: 144 },
  { key: 'status', width: 104 },
  { key: 'lift_code', width: 110 },
  { key: 'description', width: 170, grow: true },
  party,
  { key: 'request_date', width: 112 },
  { key: 'finding_count', width: 92 },
  { key: 'total_net_amount', width: 106 },
];

const staffColumns = columnsWith({ key: 'company_name', width: 150, grow: true });
const supplierColumns = columnsWith({ key: 'order_number', width: 144 });

export default function RequestList({ approval }: { approval?: 'awaiting' }): ReactElement {
  const navigate = useNavigate();
  const { requests } = useLmuAddresses();
  const { is_supplier } = useProfile().organization;
  return (
    <ListScreen
      name="lmu-approval-request"
      list={lmuRequestsApi.list}
      export={lmuRequestsApi.export}
      params={{ approval }}
      columns={is_supplier ? supplierColumns : staffColumns}
      link={({ id }) => `${requests}/${id}`}
      empty={
        approval
          ? 'A request appears here when it is your turn to decide.'
          : 'A lift company prices a repair from its rates. Approving the request raises the order.'
      }
    >
      <NewAction
        endpoint={lmuRequestsApi.create}
        label="New request"
        onClick={() => void navigate(REQUEST_FORM)}
      />
      {!approval && <DeleteAction endpoint={lmuRequestsApi.delete} />}
    </ListScreen>
  );
}
