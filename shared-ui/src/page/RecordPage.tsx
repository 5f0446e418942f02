import type { ApiFailure } from '@precinct/shared-auth';
import type { UseQueryResult } from '@tanstack/react-query';
import { Button, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { usePageReport } from './page-report';
import { StatusPage } from './StatusPage';

/** The id in the address. Anything else becomes one that no record has, and so ends as "not found". */
export function useRecordId(parameter = 'id'): number {
  const text = useParams()[parameter] ?? '';
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : 2_147_483_647;
}

function LoadingPage(): ReactNode {
  usePageReport('loading');
  return (
    <div className="page">
      <Skeleton active title={false} paragraph={{ rows: 6 }} />
    </div>
  );
}

interface RecordPageProps<Data> {
  query: UseQueryResult<Data, ApiFailure>;
  children: (record: Data) => ReactNode;
}

/** The loading, not-found and error states of a page about one record. */
export function RecordPage<Data>({ query, children }: RecordPageProps<Data>): ReactNode {
  const { data, error } = query;
  const isWord = /\D/.test(useParams().id ?? '');
  if (error?.status === 404) {
    return (
      <StatusPage state="not-found" title="Not found">
        <p>{isWord ? 'Nothing is at this address' : error.message}.</p>
      </StatusPage>
    );
  }
  if (data !== undefined) return children(data);
  if (!error) return <LoadingPage />;
  return (
    <StatusPage state="error" title="This page could not be loaded">
      <p>{error.message}.</p>
      <Button onClick={() => void query.refetch()}>Try again</Button>
    </StatusPage>
  );
}
