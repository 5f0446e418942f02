import {
  type HotButton,
  type HotButtonRemarkType,
  hotButtonRemarkTypes,
  hotButtonsApi,
} from '@precinct/shared-api/cases';
import type { Remark } from '@precinct/shared-api/platform';
import {
  FormDialog,
  Icon,
  messages,
  RemarkFields,
  RemarkList,
  remarkValues,
  Section,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';

interface HotButtonRemarksProps {
  record: HotButton;
  type: HotButtonRemarkType;
  canChange: boolean;
}

export function HotButtonRemarks({ record, type, canChange }: HotButtonRemarksProps): ReactElement {
  const [dialog, setDialog] = useState<{ remark?: Remark }>();
  const label = hotButtonRemarkTypes[type];

  return (
    <Section
      title={label}
      actions={
        canChange && (
          <Button
            icon={<Icon name="add" />}
            aria-label={`Add ${label.toLowerCase()}`}
            onClick={() => setDialog({})}
          >
            Add
          </Button>
        )
      }
    >
      <RemarkList
        remarks={record.remarks.filter(({ remark_type }) => remark_type === type)}
        timeZone={record.time_zone}
        canChange={canChange}
        onEdit={(remark) => setDialog({ remark })}
        empty="None yet."
      />
      {dialog && (
        <FormDialog
          title={label}
          endpoint={hotButtonsApi.saveRemark}
          initial={{ id: record.id, remark_type: type, ...remarkValues(dialog.remark) }}
          success={dialog.remark ? messages.updated : messages.added}
          onClose={() => setDialog(undefined)}
        >
          <RemarkFields photos={dialog.remark?.photos} />
        </FormDialog>
      )}
    </Section>
  );
}
