import type { SheetEntry } from '@precinct/shared-api/checklists';
import type { Remark } from '@precinct/shared-api/platform';
import { FormDialog, messages, RemarkFields, remarkValues } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import type { SheetOwner } from './sheet-owner';
import { SignatureDialog } from './SignatureDialog';

export interface EntryTask {
  kind: 'Photo' | 'Signature' | 'Follow-up' | 'Remark';
  /** The one to change. */
  remark?: Remark;
}

interface EntryDialogProps extends EntryTask {
  entry: SheetEntry;
  owner: SheetOwner;
  onClose: () => void;
}

export function EntryDialog({ kind, remark, entry, owner, onClose }: EntryDialogProps): ReactNode {
  const endpoint = kind === owner.followUps?.name ? owner.followUps.save : owner.saveEvidence;
  if (!endpoint) return null;
  const form = {
    title: `${kind}: ${entry.label}`,
    endpoint,
    initial: { ...owner.key, id: entry.id, ...remarkValues(remark) },
    onClose,
  };
  if (kind === 'Signature') return <SignatureDialog {...form} />;
  return (
    <FormDialog {...form} success={remark ? messages.updated : messages.added}>
      <RemarkFields
        label={kind === 'Photo' ? 'Caption' : kind}
        photos={remark?.photos}
        cameraOnly={owner.cameraOnly}
      />
    </FormDialog>
  );
}
