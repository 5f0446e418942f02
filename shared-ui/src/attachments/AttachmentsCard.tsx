import { formatAttachmentTime, limits } from '@precinct/shared-api';
import {
  type Attachment,
  type AttachmentOwnerKey,
  attachmentsApi,
  filesApi,
} from '@precinct/shared-api/platform';
import { call, download } from '@precinct/shared-auth';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { DeleteAction } from '../list/actions/actions';
import { useSelectableRows } from '../list/actions/selectable';
import type { ListColumn } from '../list/columns/list-columns';
import { useListContext } from '../list/list-context';
import { ListScreen } from '../list/ListScreen';
import { isSelected } from '../list/selection';
import { messages } from '../messages';
import { Section } from '../page/Section';
import { Icon } from '../theme/Icon';
import { toast } from '../theme/toast';
import { AddAttachmentDialog, EditAttachmentDialog } from './attachment-dialogs';
import { Thumbnail } from './Thumbnail';

const untypedColumns: ListColumn<Attachment>[] = [
  { key: 'image_file_title', width: 110, grow: true },
  { key: 'file_type', width: 72 },
  { key: 'user_name', width: 112 },
  { key: 'user_department', width: 96 },
  {
    key: 'image_updated_at',
    width: 174,
    render: (row) => formatAttachmentTime(row.image_updated_at, row.time_zone),
  },
  {
    key: 'preview',
    width: 66,
    info: { kind: 'text', label: 'Preview' },
    render: (row) => <Thumbnail attachment={row} />,
  },
];
const typedColumns: ListColumn<Attachment>[] = [
  { key: 'attachment_type', width: 122, render: (row) => row.attachment_type },
  ...untypedColumns,
];

function DownloadAction({ owner }: { owner: AttachmentOwnerKey }): ReactElement {
  const { selection, selectedCount, request } = useListContext();
  useSelectableRows();

  async function selectedIds(): Promise<number[]> {
    if (selection.mode === 'only') return [...selection.ids];
    const { items } = await call(attachmentsApi.list, {
      ...owner,
      filter: request.filter,
      limit: limits.listRows,
    });
    return items.map(({ id }) => id).filter((id) => isSelected(selection, id));
  }

  async function save(): Promise<void> {
    try {
      await download(filesApi.download, { ids: await selectedIds() });
      toast.success(messages.attachment.downloaded);
    } catch {
      toast.danger(messages.attachment.downloadFailed);
    }
  }

  return (
    <Button icon={<Icon name="download" />} disabled={selectedCount === 0} onClick={() => void save()}>
      Download
    </Button>
  );
}

interface AttachmentsCardProps {
  /** The owner's table, such as `orders`, and its id. */
  ownerType: string;
  ownerId: number;
  /** With types, each attachment must have one. */
  types?: readonly string[];
  /** For a file of this type a phone opens its camera, and not its gallery. */
  cameraType?: string;
  canChange: boolean;
}

export function AttachmentsCard({
  ownerType,
  ownerId,
  types,
  cameraType,
  canChange,
}: AttachmentsCardProps): ReactElement {
  const [dialog, setDialog] = useState<'add' | Attachment>();
  const owner = { attachable_type: ownerType, attachable_id: ownerId };
  const close = (): void => setDialog(undefined);
  return (
    <Section title="Attachments">
      <ListScreen
        embedded
        name="attachments"
        list={attachmentsApi.list}
        params={owner}
        columns={types ? typedColumns : untypedColumns}
        loadFailure={messages.attachment.loadFailed}
        onOpen={canChange ? setDialog : undefined}
      >
        {canChange && (
          <Button icon={<Icon name="add" />} onClick={() => setDialog('add')}>
            Add
          </Button>
        )}
        <DownloadAction owner={owner} />
        {canChange && <DeleteAction endpoint={attachmentsApi.delete} success={messages.attachment.deleted} />}
      </ListScreen>
      {dialog === 'add' && (
        <AddAttachmentDialog owner={owner} types={types} cameraType={cameraType} onClose={close} />
      )}
      {typeof dialog === 'object' && (
        <EditAttachmentDialog attachment={dialog} types={types} cameraType={cameraType} onClose={close} />
      )}
    </Section>
  );
}
