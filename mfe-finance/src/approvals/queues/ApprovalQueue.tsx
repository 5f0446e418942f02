import type { ExportEndpoint, ListEndpoint, Row } from '@precinct/shared-api';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { Radio } from 'antd';
import type { ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { under } from '../../addresses';

const VIEWS = [
  { value: 'awaiting', label: 'Waiting for me' },
  { value: 'submitted', label: 'All submitted' },
];

type Approval = 'awaiting' | 'submitted';

interface ApprovalQueueProps<Item extends Row, Params> {
  title: string;
  /** The name under which the table's settings are kept. */
  name: string;
  resource: { list: ListEndpoint<Item, Params>; export: ExportEndpoint<Params> };
  params: (approval: Approval) => NoInfer<Params>;
  columns: ListColumn<NoInfer<Item>>[];
}

export function ApprovalQueue<Item extends Row, Params extends object>(
  props: ApprovalQueueProps<Item, Params>,
): ReactElement {
  const { title, name, resource, params, columns } = props;
  const { pathname } = useLocation();
  const [query, setQuery] = useSearchParams();
  const approval = query.get('show') === 'submitted' ? 'submitted' : 'awaiting';
  return (
    <Page
      title={title}
      actions={
        <Radio.Group
          aria-label="Show"
          optionType="button"
          options={VIEWS}
          value={approval}
          onChange={({ target }) => setQuery({ show: String(target.value) })}
        />
      }
    >
      <ListScreen<Item, Params>
        name={name}
        list={resource.list}
        export={resource.export}
        params={params(approval)}
        columns={columns}
        link={under(pathname)}
        empty={
          approval === 'awaiting'
            ? 'A document appears here when it is your turn to decide.'
            : 'Documents appear here when they are submitted on a contract that has an approval route for them.'
        }
      />
    </Page>
  );
}
