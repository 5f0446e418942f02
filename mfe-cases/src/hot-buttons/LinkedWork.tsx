import { caseStatuses, type HotButton, hotButtonsApi } from '@precinct/shared-api/cases';
import { orderStatuses } from '@precinct/shared-api/orders';
import { useAction } from '@precinct/shared-auth';
import {
  fieldsOf,
  FormDialog,
  Icon,
  LinesTable,
  messages,
  MultiPicker,
  Section,
  StatusTag,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';

const Field = fieldsOf(hotButtonsApi.linkCase);

export function LinkedWork({ record, canChange }: { record: HotButton; canChange: boolean }): ReactElement {
  const { id, contract_id, cases, work_order } = record;
  const [isLinking, setLinking] = useState(false);
  const { run } = useAction(hotButtonsApi.linkCase);
  const lines = [
    ...(work_order
      ? [
          {
            number: work_order.order_number,
            to: `/v2/orders/${work_order.id}/info`,
            status: work_order.order_status,
            about: work_order.description,
            caseId: null,
          },
        ]
      : []),
    ...cases.map((one) => ({
      number: one.case_number,
      to: `/v2/case/${one.id}`,
      status: one.status,
      about: `${one.property_name}: ${one.feedback_detail}`,
      caseId: one.id,
    })),
  ];
  const unseen = record.case_count + (record.work_order_id ? 1 : 0) - lines.length;

  return (
    <Section
      title="Linked cases and work order"
      hint={unseen > 0 && `${unseen} more that you may not open.`}
      actions={
        canChange && (
          <Button icon={<Icon name="link" />} onClick={() => setLinking(true)}>
            Link cases
          </Button>
        )
      }
    >
      <LinesTable
        lines={lines}
        empty="Link the cases that report this issue. It can be completed once they and its work order are done."
        columns={[
          {
            key: 'number',
            label: 'Number',
            width: 150,
            render: ({ number, to }) => <Link to={to}>{number}</Link>,
          },
          {
            key: 'status',
            label: 'Status',
            width: 140,
            render: ({ status, caseId }) => (
              <StatusTag status={status} tones={caseId ? caseStatuses : orderStatuses} />
            ),
          },
          {
            key: 'about',
            label: 'About',
            render: ({ about, caseId, number }) => (
              <div style={{ display: 'flex', justifyContent: 'space-between', gap: 8 }}>
                {about}
                {canChange && caseId && (
                  <Button
                    type="link"
                    size="small"
                    aria-label={`Unlink ${number}`}
                    onClick={() => void run({ id, case_ids: [caseId], unlink: true })}
                  >
                    Unlink
                  </Button>
                )}
              </div>
            ),
          },
        ]}
      />
      {isLinking && (
        <FormDialog
          title={`Link cases to ${record.case_number}`}
          endpoint={hotButtonsApi.linkCase}
          initial={{ id }}
          submitLabel="Link"
          success={messages.updated}
          onClose={() => setLinking(false)}
        >
          <Field name="case_ids" label="Cases" required="Choose a case">
            <MultiPicker
              lookup={hotButtonsApi.cases}
              params={{ contract_id }}
              placeholder="Number, location or words"
            />
          </Field>
        </FormDialog>
      )}
    </Section>
  );
}
