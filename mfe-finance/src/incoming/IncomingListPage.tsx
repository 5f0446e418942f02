import { anyOf } from '@precinct/shared-api';
import { listAddress, Page } from '@precinct/shared-ui';
import { Switch } from 'antd';
import type { ReactElement } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { INCOMING_DOCUMENTS } from '../addresses';
import IncomingList from './IncomingList';

// With `show`, an address whose filters were cleared differs from a first visit.
const DRAFTS = `${listAddress(INCOMING_DOCUMENTS, { status: anyOf(['Draft']) })}&show=all`;
const ENDORSED = `${listAddress(INCOMING_DOCUMENTS, {})}&show=endorsed`;

export default function IncomingListPage(): ReactElement {
  const navigate = useNavigate();
  const [query] = useSearchParams();
  if (query.size === 0) return <Navigate replace to={DRAFTS} />;

  const endorsedOnly = query.get('show') === 'endorsed';
  return (
    <Page
      title="Incoming documents"
      actions={
        <label style={{ lineHeight: '32px' }}>
          <Switch
            size="small"
            checked={endorsedOnly}
            onChange={(isOn) => void navigate(isOn ? ENDORSED : DRAFTS)}
          />{' '}
          Endorsed DORJs
        </label>
      }
    >
      <IncomingList endorsedOnly={endorsedOnly || undefined} />
    </Page>
  );
}
