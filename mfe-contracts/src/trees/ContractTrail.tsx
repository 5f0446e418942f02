import { contractsApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { contractTab } from '../addresses';

interface ContractTrailProps {
  contract_id: number;
  tab: string;
  label: string;
}

/** Leads from a record's own page back up to the tab of its contract that lists it. */
export function ContractTrail({ contract_id, tab, label }: ContractTrailProps): ReactElement {
  const { data } = useApi(contractsApi.heading, { id: contract_id });
  return <Link to={contractTab(contract_id, tab)}>{data ? `${data.name} › ${label}` : label}</Link>;
}
