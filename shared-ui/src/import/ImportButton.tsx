import { Button } from 'antd';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { Icon } from '../theme/Icon';
import type { ImportDialogProps } from './ImportDialog';

const ImportDialog = lazy(() => import('./ImportDialog'));

/** For a CSV import that no list's Settings menu can offer, such as one whose destination must be chosen. */
export function ImportButton({
  label = 'Import',
  ...dialog
}: Omit<ImportDialogProps, 'onClose'> & { label?: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={<Icon name="import" />} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Suspense>{isOpen && <ImportDialog {...dialog} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
