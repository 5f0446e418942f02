import { nltContractsApi } from '@precinct/shared-api/cases';
import { useApi, useCan, useSession } from '@precinct/shared-auth';
import { Page } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement, ReactNode } from 'react';

const TABS = [
  { label: 'Escalation mapping', to: '/case/nlt-escalation', access: 'nlt_escalation:read' },
  { label: 'Mailing lists', to: '/case/nlt-mailing-list-management', access: 'nlt_escalation:read' },
  { label: 'Address book', to: '/case/nlt-address-book', access: 'nlt_escalation:read' },
  { label: 'Covered sites', to: '/case/nlt-covered-site', access: 'nlt_property:read' },
  { label: 'Properties', to: '/case/nlt-property', access: 'nlt_property:read' },
] as const;

interface NltPageProps {
  title: string;
  subtitle: string;
  children: ReactNode;
}

/** The tabs that the NLT set-up pages share. */
export function NltPage({ children, ...heading }: NltPageProps): ReactElement {
  const can = useCan();
  const id = useSession((session) => session.contractId) ?? undefined;
  const { data } = useApi(nltContractsApi.search, { id });
  const which = id ? 'The contract chosen above does not have' : 'None of your contracts has';

  return (
    <Page {...heading} tabs={TABS.filter(({ access }) => can(access))}>
      {data?.total === 0 && (
        <Alert
          role="status"
          showIcon
          type="info"
          title={`${which} the NLT module on. It is switched on in a contract's case settings.`}
        />
      )}
      {children}
    </Page>
  );
}
