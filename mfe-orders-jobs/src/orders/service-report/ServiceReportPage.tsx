import { type Order, serviceReportApi, serviceReportGroupsApi } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import { ColumnLayout, fieldsOf, FormDialog, Icon, Loaded, messages, useDownload } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { OrderFrame } from '../OrderFrame';
import { ServiceReportItem } from './ServiceReportItem';

const Field = fieldsOf(serviceReportGroupsApi.create);

function ServiceReport({ order, canChange }: { order: Order; canChange: boolean }): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const ofOrder = { order_id: order.id };
  const groups = useApi(serviceReportGroupsApi.list, { ...ofOrder, limit: -1 });
  const entries = useApi(serviceReportApi.list, { ...ofOrder, limit: -1 });
  const print = useDownload(serviceReportApi.pdf);
  return (
    <ColumnLayout>
      <div className="page-actions">
        {canChange && (
          <Button type="primary" icon={<Icon name="add" />} onClick={() => setAdding(true)}>
            Add item
          </Button>
        )}
        {Boolean(groups.data?.total) && (
          <Button
            icon={<Icon name="print" />}
            loading={print.isRunning}
            onClick={() => void print.run(ofOrder)}
          >
            Print service report
          </Button>
        )}
        {groups.data?.total === 0 && (
          <p className="soft">
            {order.issued_at
              ? 'No items yet. Each thing attended to is an item, with what was found and what was done.'
              : 'An order has a service report once it is issued.'}
          </p>
        )}
      </div>
      <Loaded query={groups}>
        {({ items }) => (
          <Loaded query={entries}>
            {(all) =>
              items.map((item) => (
                <ServiceReportItem
                  key={item.id}
                  item={item}
                  entries={all.items.filter((entry) => entry.work_finding_action_taken_group_id === item.id)}
                  timeZone={order.time_zone}
                  canChange={canChange}
                />
              ))
            }
          </Loaded>
        )}
      </Loaded>
      {isAdding && (
        <FormDialog
          title="Add item"
          endpoint={serviceReportGroupsApi.create}
          initial={ofOrder}
          success={messages.added}
          onClose={() => setAdding(false)}
        >
          <Field
            name="title"
            label="What was attended to"
            required
            hint="Such as “Pump 2, mechanical seal”."
          />
        </FormDialog>
      )}
    </ColumnLayout>
  );
}

export default function ServiceReportPage(): ReactElement {
  return (
    <OrderFrame>
      {(order, mayUpdate) => (
        <ServiceReport order={order} canChange={mayUpdate && order.issued_at !== null} />
      )}
    </OrderFrame>
  );
}
