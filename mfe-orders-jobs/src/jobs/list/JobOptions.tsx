import { jobActionsApi } from '@precinct/shared-api/jobs';
import { SelectionMenu, useListContext } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AddToOrderDialog } from '../planning/AddToOrderDialog';
import { AssignDialog } from '../planning/AssignDialog';
import { EditStatusDialog } from '../planning/EditStatusDialog';
import { MassPrintDialog } from '../planning/MassPrintDialog';
import { RescheduleDialog } from '../planning/RescheduleDialog';
import { useSelectedJobs } from './use-selected-jobs';

/** Which of the options suit the list. */
interface JobOptionsProps {
  /** Assign to, and Reschedule. */
  plans: boolean;
  /** Update WO Number. */
  orders: boolean;
  /** Edit Status. */
  moves?: boolean;
  /** The supplier of an order's jobs, which an assignment must keep. */
  supplierId?: number | null;
}

export function JobOptions({ plans, orders, moves = true, supplierId }: JobOptionsProps): ReactElement {
  const selected = useSelectedJobs();
  const { selectedCount } = useListContext();
  return (
    <SelectionMenu
      options={[
        plans && {
          label: 'Assign to',
          endpoint: jobActionsApi.assign,
          dialog: (jobs) => <AssignDialog {...selected(jobs)} current={{ supplier_id: supplierId }} />,
        },
        moves && {
          label: 'Edit Status',
          endpoint: jobActionsApi.setStatus,
          dialog: (jobs) => <EditStatusDialog {...selected(jobs)} />,
        },
        plans && {
          label: 'Reschedule',
          endpoint: jobActionsApi.reschedule,
          dialog: (jobs) => <RescheduleDialog {...selected(jobs)} />,
        },
        {
          label: 'Mass Print',
          endpoint: jobActionsApi.massPrint,
          dialog: (jobs) => <MassPrintDialog {...selected(jobs)} count={selectedCount} />,
        },
        orders && {
          label: 'Update WO Number',
          endpoint: jobActionsApi.addToOrder,
          dialog: (jobs) => <AddToOrderDialog {...selected(jobs)} />,
        },
      ]}
    />
  );
}
