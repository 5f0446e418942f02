import type { ApiFailure } from '@precinct/shared-auth';
import { usePageReport } from '@precinct/shared-ui';
import { ConfigProvider, Spin } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import './tenants.css';

export function TenantFrame({
  title,
  subtitle,
  state = 'ready',
  children,
}: {
  title: string;
  subtitle?: string;
  state?: 'loading' | 'ready' | 'error';
  children?: ReactNode;
}): ReactElement {
  usePageReport(state, title);
  return (
    <main className="tenant-page">
      <h1>{title}</h1>
      {subtitle && <p className="soft">{subtitle}</p>}
      <ConfigProvider componentSize="large">{children}</ConfigProvider>
    </main>
  );
}

/** What stands in a page's place while it loads, or if it cannot. */
export function TenantWait({ error }: { error: ApiFailure | null }): ReactElement {
  return error ? (
    <TenantFrame title="This page cannot be opened" state="error">
      <p role="alert">{error.message}</p>
    </TenantFrame>
  ) : (
    <TenantFrame title="One moment" state="loading">
      <Spin />
    </TenantFrame>
  );
}
