import type { Permission } from '@precinct/shared-api';
import type { ScheduleRow } from '@precinct/shared-api/jobs';
import { useCan } from '@precinct/shared-auth';
import { type IconName, SelectionAction, useListContext } from '@precinct/shared-ui';
import { Modal } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { ChosenSchedules } from './chosen-schedules';
import { CloneDialog } from './CloneDialog';
import { DeleteDialog } from './DeleteDialog';
import { GenerateDialog } from './GenerateDialog';
import { useEstateWide } from './use-estate-wide';

interface ScheduleActionProps {
  contractId?: number;
  access: Permission;
  label: string;
  icon: IconName;
  /** What the endpoint takes one of. */
  per: 'contract' | 'programme';
  dialog: (props: ChosenSchedules) => ReactNode;
}

function ScheduleAction({
  contractId,
  access,
  label,
  icon,
  per,
  dialog: Dialog,
}: ScheduleActionProps): ReactNode {
  const { rows, selection, selectedCount, select } = useListContext();
  const can = useCan();
  const isAllowed = useEstateWide(access, contractId);
  const chosen = (rows as ScheduleRow[]).filter(
    ({ id }) => selection.ids.has(id) === (selection.mode === 'only'),
  );
  const [first, ...others] = chosen;
  const key = per === 'contract' ? 'contract_id' : 'maintenance_id';

  function whyNot(): string | undefined {
    if (!first || chosen.length !== selectedCount)
      return 'Select schedules that are on this page of the list.';
    if (others.some((row) => row[key] !== first[key])) return `Select schedules of one ${per}.`;
    return can(access, { contract_id: first.contract_id })
      ? undefined
      : `This takes a duty on the whole of ${first.contract_name}.`;
  }

  if (!isAllowed) return null;
  return (
    <SelectionAction endpoint={{ access }} label={label} icon={icon}>
      {({ close }) =>
        first && !whyNot() ? (
          <Dialog
            schedules={[first, ...others]}
            onClose={close}
            onDone={() => select({ mode: 'only', ids: new Set() })}
          />
        ) : (
          <Modal open title={label} footer={null} onCancel={close}>
            {whyNot()}
          </Modal>
        )
      }
    </SelectionAction>
  );
}

export function ScheduleActions(list: { contractId?: number }): ReactElement {
  return (
    <>
      <ScheduleAction
        {...list}
        access="maintenance_schedule:update"
        label="Generate jobs"
        icon="job"
        per="programme"
        dialog={GenerateDialog}
      />
      <ScheduleAction
        {...list}
        access="maintenance_schedule:create"
        label="Clone"
        icon="copy"
        per="contract"
        dialog={CloneDialog}
      />
      <ScheduleAction
        {...list}
        access="maintenance_schedule:delete"
        label="Delete"
        icon="delete"
        per="contract"
        dialog={DeleteDialog}
      />
    </>
  );
}
