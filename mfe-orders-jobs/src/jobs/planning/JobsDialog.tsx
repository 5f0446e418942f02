import { type BulkResult, type DataEndpoint, formatCount, type InputOf } from '@precinct/shared-api';
import { jobsApi, type RaisedOrder } from '@precinct/shared-api/jobs';
import { FormDialog, SkippedRows, toast } from '@precinct/shared-ui';
import { App } from 'antd';
import type { ComponentProps, ReactElement } from 'react';
import type { ChosenJobs } from './chosen-jobs';
import { RaisedOrders } from './RaisedOrders';

type Outcome = BulkResult & { orders?: RaisedOrder[] };

type JobsDialogProps<E extends DataEndpoint> = Omit<
  ComponentProps<typeof FormDialog<E>>,
  'title' | 'onClose' | 'onSaved'
> & {
  jobs: ChosenJobs;
  label: string;
  success: string;
};

/** A form that acts on several jobs, and then says which it skipped and which orders it raised. */
export function JobsDialog<E extends DataEndpoint>({
  jobs,
  label,
  success,
  initial,
  ...form
}: JobsDialogProps<E>): ReactElement {
  const { modal } = App.useApp();

  function report({ total, skipped, orders = [] }: Outcome): void {
    jobs.onDone?.();
    if (skipped.length === 0 && orders.length === 0) return toast.success(success);
    const shown = modal[skipped.length > 0 ? 'warning' : 'success']({
      title: `${success}: ${formatCount(total, jobsApi.list.noun)}`,
      content: (
        <>
          {orders.length > 0 && <RaisedOrders orders={orders} onOpen={() => shown.destroy()} />}
          {skipped.length > 0 && <SkippedRows skipped={skipped} />}
        </>
      ),
    });
  }

  return (
    <FormDialog
      showsProgress
      submitLabel={label}
      {...form}
      title={`${label}: ${jobs.described}`}
      initial={{ ...initial, ...jobs.input } as Partial<InputOf<E>>}
      onClose={jobs.onClose}
      onSaved={(outcome) => report(outcome as Outcome)}
    />
  );
}
