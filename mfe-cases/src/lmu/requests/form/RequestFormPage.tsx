import { useProfile } from '@precinct/shared-auth';
import { Icon, UnsavedWorkGuard } from '@precinct/shared-ui';
import { App } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useLmuAddresses } from '../../lmu-addresses';
import { ChosenForm } from './ChosenForm';
import './request-form.css';

/** It has the whole window, because it is filled in on a phone beside the lift. */
export default function RequestFormPage(): ReactElement {
  const { name, organization } = useProfile();
  return (
    <App className="request-form">
      <header>
        <Link to={useLmuAddresses().requests}>
          <Icon name="previous" /> Approval requests
        </Link>
        <span className="soft">
          {name} · {organization.name}
        </span>
      </header>
      <main>
        <ChosenForm />
      </main>
      <UnsavedWorkGuard />
    </App>
  );
}
