import { StatusPage } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';

export default function ForbiddenPage(): ReactElement {
  const title = useSearchParams()[0].get('title')?.slice(0, 60);
  return (
    <StatusPage state="forbidden" title="No access">
      <p>
        Your duties do not allow you to open {title ? `“${title}”` : 'that page'}. An administrator can change
        that.
      </p>
      <Link to="/">Go to the dashboard</Link>
    </StatusPage>
  );
}
