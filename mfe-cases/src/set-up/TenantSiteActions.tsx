import { type TenantSite, tenantSitesApi } from '@precinct/shared-api/cases';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { messages, toast, useDownload } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import type { ReactElement } from 'react';

export function TenantSiteActions({ site }: { site: TenantSite }): ReactElement {
  const { modal } = App.useApp();
  const poster = useDownload(tenantSitesApi.poster);
  const renew = useAction(tenantSitesApi.renew);
  const { id, name, url } = site;

  function askToRenew(): void {
    modal.confirm({
      title: `Give ${name} a new code?`,
      content: 'Its posters stop working at once, so print and put up new ones.',
      okText: 'New code',
      okButtonProps: { danger: true },
      focusable: { autoFocusButton: 'cancel' },
      async onOk() {
        if (!((await renew.run({ id })) instanceof ApiFailure)) toast.success(messages.updated);
      },
    });
  }

  return (
    <>
      <Button
        type="link"
        size="small"
        aria-label={`Poster for ${name}`}
        loading={poster.isRunning}
        onClick={() => void poster.run({ id })}
      >
        Poster
      </Button>
      <Button type="link" size="small" aria-label={`Open link of ${name}`} href={url} target="_blank">
        Open link
      </Button>
      {useCan()('tenant_site:update', site) && (
        <Button type="link" size="small" aria-label={`New code for ${name}`} onClick={askToRenew}>
          New code
        </Button>
      )}
    </>
  );
}
