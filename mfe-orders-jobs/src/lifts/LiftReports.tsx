import {
  addDays,
  addMonths,
  formatCount,
  type Selection,
  startOfMonth,
  wallClock,
} from '@precinct/shared-api';
import { liftsApi } from '@precinct/shared-api/lifts';
import { useProfile } from '@precinct/shared-auth';
import { DateInput, FieldRow, fieldsOf, Icon, useDownload, useListContext } from '@precinct/shared-ui';
import { Button, Form, Modal } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(liftsApi.bcaReport);

interface Period {
  start_date: string;
  end_date: string;
}

function lastTwelveMonths(timeZone: string): Period {
  const month = startOfMonth(wallClock(new Date(), timeZone).date);
  return { start_date: addMonths(month, -12), end_date: addDays(month, -1) };
}

function BcaDialog({
  lifts,
  count,
  onClose,
}: {
  lifts: Selection;
  count: number;
  onClose: () => void;
}): ReactElement {
  const { run, isRunning } = useDownload(liftsApi.bcaReport);
  const { time_zone } = useProfile();
  async function print(period: Period): Promise<void> {
    if (await run({ ...lifts, ...period })) onClose();
  }
  return (
    <Modal
      open
      title={`BCA report: ${formatCount(count, liftsApi.list.noun)}`}
      footer={null}
      style={{ top: 48 }}
      onCancel={onClose}
    >
      <Form<Period>
        name="bca"
        layout="vertical"
        initialValues={lastTwelveMonths(time_zone)}
        onFinish={(period) => void print(period)}
      >
        <p className="soft" style={{ marginBottom: 14 }}>
          The jobs, defects, replaced parts and missed months of each lift that the list shows. Filter the
          list to report on fewer.
        </p>
        <FieldRow>
          <Field name="start_date" label="From" required>
            <DateInput />
          </Field>
          <Field name="end_date" label="To" required>
            <DateInput />
          </Field>
        </FieldRow>
        <div className="form-buttons">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="primary" htmlType="submit" loading={isRunning}>
            Print
          </Button>
        </div>
      </Form>
    </Modal>
  );
}

/** These follow the filter and not the selection, because a lift with an upcoming job cannot be selected. */
export function LiftReports(): ReactElement {
  const { request, total } = useListContext();
  const { sortColumn: _column, sortDirection: _direction, ...lifts } = request;
  const ages = useDownload(liftsApi.ageReport);
  const [isAsking, setAsking] = useState(false);
  const button = { icon: <Icon name="print" />, disabled: total === 0 };
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)}>
        BCA report
      </Button>
      <Button {...button} loading={ages.isRunning} onClick={() => void ages.run(lifts)}>
        Lift-age report
      </Button>
      {isAsking && <BcaDialog lifts={lifts} count={total} onClose={() => setAsking(false)} />}
    </>
  );
}
