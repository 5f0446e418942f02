import type { Statuses } from '@precinct/shared-api';
import { Icon, messages, StatusTag, toast } from '@precinct/shared-ui';
import { Button, Flex } from 'antd';
import type { ReactElement } from 'react';
import { Example, GuidePage } from './GuidePage';

const TONES: Statuses = {
  neutral: 'neutral',
  info: 'info',
  active: 'active',
  warning: 'warning',
  success: 'success',
  danger: 'danger',
};

const BUTTONS = `<Button type="primary" icon={<Icon name="check" />} onClick={() => toast.success(messages.updated)}>
<Button onClick={() => toast.warning(messages.noSelection)}>
<Button danger onClick={() => toast.danger(messages.deleteFailed)}>

// Buttons are antd's. A page has one primary button: the next step for this user.`;

const ACTIONS = `<ListScreen name="case-management" list={casesApi.list} columns={columns}>
  <NewAction endpoint={casesApi.create} onClick={open} />
  <DeleteAction endpoint={casesApi.delete} />
  <BulkAction endpoint={...} label="Restore" icon="restore" confirm="Restore them?" success="Restored" />
</ListScreen>`;

export default function ButtonsPage(): ReactElement {
  return (
    <GuidePage>
      <Example title="Buttons and toasts" code={BUTTONS}>
        <Flex gap={8}>
          <Button type="primary" icon={<Icon name="check" />} onClick={() => toast.success(messages.updated)}>
            Show a success
          </Button>
          <Button onClick={() => toast.warning(messages.noSelection)}>Show a warning</Button>
          <Button danger onClick={() => toast.danger(messages.deleteFailed)}>
            Show a failure
          </Button>
        </Flex>
      </Example>
      <Example title="A list's actions" code={ACTIONS}>
        They are children of the list. Each shows only to those who may call its endpoint. A bulk action asks
        first, sends the selection, and reports the rows that the server skipped.
      </Example>
      <Example
        title="Statuses"
        code={
          '<StatusTag status={order.order_status} tones={orderStatuses} />\n\n// Each area maps its statuses to these six tones, in shared-api.'
        }
      >
        <Flex gap={8}>
          {Object.keys(TONES).map((tone) => (
            <StatusTag key={tone} status={tone} tones={TONES} />
          ))}
        </Flex>
      </Example>
    </GuidePage>
  );
}
