import { formatAttachmentTime } from '@precinct/shared-api';
import { type Attachment, filesApi } from '@precinct/shared-api/platform';
import { download, useApi } from '@precinct/shared-auth';
import { Icon, messages, Page, RecordPage, toast, useRecordId } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';

function Preview({
  file: { image_content_type: type, image_file_title: title, file_type, url },
}: {
  file: Attachment;
}): ReactElement {
  if (type.startsWith('image/')) return <img className="file-preview" src={url.original} alt={title} />;
  if (type === 'application/pdf' || type.startsWith('text/plain'))
    return <iframe className="file-preview" src={url.original} title={title} />;
  return <p className="shell-notice">A {file_type} file cannot be shown here. Download it to open it.</p>;
}

export default function FilePreviewPage(): ReactElement {
  const id = useRecordId();
  const save = (): void =>
    void download(filesApi.download, { ids: [id] }).catch(() =>
      toast.danger(messages.attachment.downloadFailed),
    );
  return (
    <RecordPage query={useApi(filesApi.temporaryUrl, { id })}>
      {(file) => (
        <Page
          title={file.image_file_title}
          subtitle={`${file.image_file_name} · ${file.user_name} · ${formatAttachmentTime(file.image_updated_at, file.time_zone)}`}
          actions={
            <Button icon={<Icon name="download" />} onClick={save}>
              Download
            </Button>
          }
        >
          <Preview file={file} />
        </Page>
      )}
    </RecordPage>
  );
}
