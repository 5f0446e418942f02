import './service-report.css';
import {
  serviceReportApi,
  type ServiceReportEntry,
  type ServiceReportGroup,
  serviceReportGroupsApi,
  serviceReportTypes,
} from '@precinct/shared-api/orders';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import {
  FormDialog,
  Icon,
  messages,
  RemarkFields,
  RemarkList,
  remarkValues,
  Section,
  toast,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';

const WORDS = {
  WorkFinding: { heading: 'Found', noun: 'finding', label: 'What was found' },
  ActionTaken: { heading: 'Done', noun: 'action', label: 'What was done' },
};

interface ServiceReportItemProps {
  item: ServiceReportGroup;
  entries: ServiceReportEntry[];
  timeZone: string;
  canChange: boolean;
}

export function ServiceReportItem({
  item,
  entries,
  timeZone,
  canChange,
}: ServiceReportItemProps): ReactElement {
  const [dialog, setDialog] = useState<{ type: keyof typeof WORDS; entry?: ServiceReportEntry }>();
  const { run, isRunning } = useAction(serviceReportGroupsApi.delete, { failure: messages.deleteFailed });
  const { id, order_id, title } = item;

  async function remove(): Promise<void> {
    const result = await run({ order_id, ids: [id] });
    if (result instanceof ApiFailure) return;
    if (result.skipped[0]) toast.warning(result.skipped[0].reason);
    else toast.success(messages.deleted);
  }

  const removeButton = (
    <Button type="text" icon={<Icon name="delete" />} loading={isRunning} onClick={() => void remove()}>
      Delete item
    </Button>
  );
  return (
    <Section title={title} actions={canChange && entries.length === 0 && removeButton}>
      <div className="report-sides">
        {serviceReportTypes.map((type) => (
          <div key={type}>
            <h3>
              {WORDS[type].heading}
              {canChange && (
                <Button type="link" size="small" onClick={() => setDialog({ type })}>
                  Add {WORDS[type].noun}
                </Button>
              )}
            </h3>
            <RemarkList
              remarks={entries.filter(({ remark_type }) => remark_type === type)}
              timeZone={timeZone}
              canChange={canChange}
              onEdit={(entry) => setDialog({ type, entry })}
              empty="Nothing recorded."
            />
          </div>
        ))}
      </div>
      {dialog && (
        <FormDialog
          title={`${WORDS[dialog.type].heading}: ${title}`}
          endpoint={serviceReportApi.save}
          initial={{
            order_id,
            work_finding_action_taken_group_id: id,
            remark_type: dialog.type,
            ...remarkValues(dialog.entry),
          }}
          success={dialog.entry ? messages.updated : messages.added}
          onClose={() => setDialog(undefined)}
        >
          <RemarkFields label={WORDS[dialog.type].label} photos={dialog.entry?.photos} />
        </FormDialog>
      )}
    </Section>
  );
}
