import type { AuditTrail } from '@precinct/shared-api/platform';
import { useCan } from '@precinct/shared-auth';
import { DialogButton } from '@precinct/shared-ui';
import { lazy, type ReactElement, Suspense } from 'react';
import { trailPages } from './trail-pages';

const HistoryDrawer = lazy(() => import('./HistoryDrawer'));

interface HistoryButtonProps {
  table: string;
  id: number;
  /** Those that hold the record's entries. The button shows to whoever may read one of them. */
  trails?: AuditTrail[];
}

export default function HistoryButton({
  table,
  id,
  trails = ['general'],
}: HistoryButtonProps): ReactElement | null {
  const can = useCan();
  if (!trails.some((trail) => can(trailPages[trail].access))) return null;
  return (
    <DialogButton label="History" icon="clock">
      {(close) => (
        <Suspense>
          <HistoryDrawer table={table} id={id} onClose={close} />
        </Suspense>
      )}
    </DialogButton>
  );
}
