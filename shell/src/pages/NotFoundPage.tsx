import { StatusPage } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export default function NotFoundPage(): ReactElement {
  return (
    <StatusPage state="not-found" title="Page not found">
      <p>Nothing is at this address. The link may be incomplete.</p>
      <Link to="/">Go to the dashboard</Link>
    </StatusPage>
  );
}
