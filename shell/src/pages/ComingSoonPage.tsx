import { Icon, usePageReport } from '@precinct/shared-ui/base';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';

export default function ComingSoonPage(): ReactElement {
  const area = useSearchParams()[0].get('title')?.slice(0, 60);
  usePageReport('ready');
  return (
    <div className="shell-notice">
      <Icon name="release" size={32} />
      <h1>Coming soon</h1>
      <p>{area ? `“${area}”` : 'This area'} has not been released yet.</p>
      <Link to="/">Go to the dashboard</Link>
    </div>
  );
}
