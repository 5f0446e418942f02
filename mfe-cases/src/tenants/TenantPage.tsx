import { type PublicSite, tenantsApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import { useAddressValues } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { FollowCase } from './FollowCase';
import { ReportForm } from './ReportForm';
import { TenantFrame, TenantWait } from './TenantFrame';

function SiteChoice({ sites }: { sites: PublicSite[] }): ReactElement {
  return (
    <TenantFrame title="Report a fault">
      <p>
        Scan the QR code on the poster near the fault{sites.length > 0 ? ', or choose where it is:' : '.'}
      </p>
      <ul className="tenant-sites">
        {sites.map(({ site, name, contract_name }) => (
          <li key={site}>
            <Link to={`/tenants?site=${site}`}>
              <strong>{name}</strong> <span className="soft">{contract_name}</span>
            </Link>
          </li>
        ))}
      </ul>
    </TenantFrame>
  );
}

function Sites({ token }: { token: string | undefined }): ReactElement {
  const { data, error } = useApi(tenantsApi.sites, { site: token }, { quiet: true });
  if (!data) return <TenantWait error={error} />;
  const [site] = data.items;
  return token && site ? <ReportForm key={token} site={site} /> : <SiteChoice sites={data.items} />;
}

export default function TenantPage(): ReactElement {
  const address = useAddressValues();
  const key = address.text('case');
  return key ? <FollowCase caseKey={key} /> : <Sites token={address.text('site')} />;
}
