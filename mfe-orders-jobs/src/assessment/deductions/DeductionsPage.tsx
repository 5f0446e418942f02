import { sumMoney } from '@precinct/shared-api';
import { assessmentsApi, type Deduction } from '@precinct/shared-api/assessment';
import { ApiFailure, useAction, useApi } from '@precinct/shared-auth';
import {
  formatMoney,
  formatNumber,
  Icon,
  LinesTable,
  Loaded,
  messages,
  Section,
  toast,
} from '@precinct/shared-ui';
import { App, Button, Flex } from 'antd';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { type Assessment, AssessmentFrame } from '../AssessmentFrame';
import { DamagesLink } from '../DamagesLink';
import { DeductionDialog } from './DeductionDialog';

type Column = ComponentProps<typeof LinesTable<Deduction>>['columns'][number];

const columns: Column[] = [
  { key: 'property_name', label: 'Property' },
  { key: 'description', label: 'Breach' },
  { key: 'remarks', label: 'Remarks' },
  { key: 'user_name', label: 'Entered by' },
  { key: 'quantity', label: 'Quantity', kind: 'number', render: ({ quantity }) => formatNumber(quantity) },
  {
    key: 'rates',
    label: 'Rate',
    kind: 'money',
    render: ({ rates, unit }) => `${formatMoney(rates)} / ${unit}`,
  },
];

/** Last, so that it stands above its sum. */
const total: Column = { key: 'total', label: 'Total', kind: 'money' };

function Deductions({ assessment }: { assessment: Assessment }): ReactElement {
  const { month, report, mayEnter } = assessment;
  const query = useApi(assessmentsApi.deductions, month);
  const { run } = useAction(assessmentsApi.enterDeductions);
  const { modal } = App.useApp();
  const [opened, setOpened] = useState<Deduction | 'new'>();

  function askToDelete(row: Deduction): void {
    async function remove(): Promise<void> {
      const result = await run({ ...month, items: [], removed_ids: [row.id] });
      if (!(result instanceof ApiFailure)) toast.success(messages.deleted);
    }
    modal.confirm({
      title: messages.confirmDelete,
      content: row.description,
      okText: 'Delete',
      okButtonProps: { danger: true },
      focusable: { autoFocusButton: 'cancel' },
      onOk: remove,
    });
  }

  const actions: Column = {
    key: 'id',
    label: 'Actions',
    width: 130,
    render: (row) => (
      <Flex gap={6}>
        <Button size="small" aria-label={`Edit ${row.description}`} onClick={() => setOpened(row)}>
          Edit
        </Button>
        <Button size="small" aria-label={`Delete ${row.description}`} onClick={() => askToDelete(row)}>
          Delete
        </Button>
      </Flex>
    ),
  };
  const damages: Column = {
    key: 'ld_number',
    label: 'LD no.',
    render: ({ ld_id, ld_number }) =>
      ld_id !== null && <DamagesLink id={ld_id} number={ld_number} contractId={report.contract_id} />,
  };

  return (
    <Section
      title="Deductions"
      actions={
        mayEnter && (
          <Button type="primary" icon={<Icon name="add" />} onClick={() => setOpened('new')}>
            New deduction
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <LinesTable
            lines={items}
            columns={[
              ...columns,
              ...(mayEnter ? [actions] : []),
              ...(report.status === 'Final' ? [damages] : []),
              total,
            ]}
            totals={{ Total: sumMoney(items.map(({ total }) => total)) }}
            empty="Nothing is deducted by rate in this month."
          />
        )}
      </Loaded>
      {opened && (
        <DeductionDialog
          assessment={assessment}
          edited={opened === 'new' ? undefined : opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Section>
  );
}

export default function DeductionsPage(): ReactElement {
  return (
    <AssessmentFrame
      title="Rates of deduction"
      subtitle="Breaches that the supplier contract prices. Each costs its quantity times its rate."
    >
      {(assessment) => <Deductions assessment={assessment} />}
    </AssessmentFrame>
  );
}
