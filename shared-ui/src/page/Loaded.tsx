import type { ApiFailure } from '@precinct/shared-auth';
import type { UseQueryResult } from '@tanstack/react-query';
import { Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';

interface LoadedProps<Data> {
  query: UseQueryResult<Data, ApiFailure>;
  children: (data: Data) => ReactNode;
}

/** The loading and error states of one part of a page. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Skeleton active title={false} />;
  return (
    <div className="notice" role="alert">
      {query.error.message}
      <Button onClick={() => void query.refetch()}>Try again</Button>
    </div>
  );
}
