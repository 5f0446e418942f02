import { Button, Spin } from 'antd';
import type { ReactElement } from 'react';
import { Icon } from '../theme/Icon';
import { useListContext } from './list-context';

/** What stands in for the rows: loading, an error, or what to do about an empty list. */
export function ListNotice({ empty }: { empty?: string }): ReactElement | null {
  const { query, rows, view, request, endpoint } = useListContext();
  if (query.isPending) return <Spin className="list-notice notice" aria-label="Loading" />;
  if (query.error && rows.length === 0) {
    return (
      <div className="list-notice notice" role="alert">
        {query.error.message}
        <Button onClick={() => void query.refetch()}>Try again</Button>
      </div>
    );
  }
  if (rows.length > 0) return null;

  const [, many] = endpoint.noun;
  const where = request.filter.contract_id ? ' in the contract chosen above' : '';
  const isFiltered = Object.keys(view.filter).length > 0;
  return (
    <div className="list-notice notice">
      <Icon name={isFiltered ? 'not-found' : 'empty'} size={24} />
      {isFiltered ? `No ${many}${where} match these filters.` : `No ${many}${where} yet. ${empty ?? ''}`}
    </div>
  );
}
