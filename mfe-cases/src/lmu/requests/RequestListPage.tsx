import { Page } from '@precinct/shared-ui';
import { Radio } from 'antd';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import RequestList from './RequestList';

const VIEWS = [
  { value: 'all', label: 'All' },
  { value: 'awaiting', label: 'Waiting for me' },
];

export default function RequestListPage(): ReactElement {
  const [query, setQuery] = useSearchParams();
  const approval = query.get('show') === 'awaiting' ? 'awaiting' : undefined;
  return (
    <Page
      title="Approval requests"
      actions={
        <Radio.Group
          aria-label="Show"
          optionType="button"
          options={VIEWS}
          value={approval ?? 'all'}
          onChange={({ target }) => setQuery({ show: String(target.value) })}
        />
      }
    >
      <RequestList approval={approval} />
    </Page>
  );
}
