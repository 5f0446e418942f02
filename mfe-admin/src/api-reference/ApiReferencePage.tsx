import { openApi } from '@precinct/shared-api/platform';
import { fetchFile } from '@precinct/shared-auth';
import { Icon, Page, useDownload, usePageReport } from '@precinct/shared-ui';
import { Button, Skeleton } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { CallBrowser } from './CallBrowser';
import { type ApiCall, type ApiDocument, callsOf } from './api-document';

function LoadingCalls(): ReactElement {
  usePageReport('loading');
  return <Skeleton active title={false} />;
}

export default function ApiReferencePage(): ReactElement {
  const [read, setRead] = useState<{ calls: ApiCall[]; failures: string } | Error>();
  const saving = useDownload(openApi);

  useEffect(() => {
    if (read) return;
    fetchFile(openApi, {})
      .then(async ({ blob }) => {
        const described = JSON.parse(await blob.text()) as ApiDocument;
        setRead({ calls: callsOf(described), failures: described.components.responses.Failure.description });
      })
      .catch((error: Error) => setRead(error));
  }, [read]);

  return (
    <Page
      title="API reference"
      subtitle={
        <>
          Send an <Link to="/settings/app-token">app token</Link> with each call, as{' '}
          <code>Authorization: Bearer</code> and its text.
        </>
      }
      actions={
        <Button
          icon={<Icon name="download" />}
          loading={saving.isRunning}
          onClick={() => void saving.run({})}
        >
          Download as OpenAPI
        </Button>
      }
    >
      {read === undefined ? (
        <LoadingCalls />
      ) : read instanceof Error ? (
        <div className="notice" role="alert">
          {read.message}
          <Button onClick={() => setRead(undefined)}>Try again</Button>
        </div>
      ) : (
        <>
          <CallBrowser calls={read.calls} />
          <p className="soft">
            A failure answers <code>error.message</code>, and for bad input <code>error.fields</code>.{' '}
            {read.failures}
          </p>
        </>
      )}
    </Page>
  );
}
