import { endOfMonth } from '@precinct/shared-api';
import { type Books, booksApi } from '@precinct/shared-api/ledger';
import { fieldsOf, formatDate, formatMonth, FormDialog, Icon, Section, StatusTag } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { useCompanyPermission } from '../use-company-permission';
import { useToday } from '../../documents/use-today';

const Field = fieldsOf(booksApi.reopen);
const TONES = { Open: 'warning', Closed: 'success' } as const;

export function PeriodSection({ books, month }: { books: Books; month: string }): ReactElement {
  const { company_id, closed_through } = books;
  const [dialog, setDialog] = useState<'close' | 'reopen'>();
  const mayClose = useCompanyPermission(company_id, 'general_ledger:allow_close_period');
  const hasEnded = endOfMonth(month) < useToday();
  const isClosed = closed_through !== null && month <= closed_through;
  const name = formatMonth(month);
  const shared = { initial: { company_id, month }, onClose: (): void => setDialog(undefined) };
  const action = isClosed ? (
    <Button onClick={() => setDialog('reopen')}>Reopen {name}</Button>
  ) : (
    hasEnded && (
      <Button type="primary" icon={<Icon name="lock" />} onClick={() => setDialog('close')}>
        Close {name}
      </Button>
    )
  );
  return (
    <Section title={name} actions={mayClose && action}>
      <p>
        <StatusTag status={isClosed ? 'Closed' : 'Open'} tones={TONES} />{' '}
        {closed_through
          ? `The books are closed through ${formatDate(closed_through)}.`
          : 'No month has been closed yet.'}
        {!hasEnded && ' This one can be closed once it has ended.'}
      </p>
      {dialog === 'close' && (
        <FormDialog
          {...shared}
          title={`Close ${name}`}
          endpoint={booksApi.close}
          submitLabel="Close month"
          success={`Closed ${name}`}
        >
          <p>
            This closes every month up to {formatDate(endOfMonth(month))} for {books.company_name}. A late
            document then keeps its own date, and posts in the first open month.
          </p>
        </FormDialog>
      )}
      {dialog === 'reopen' && (
        <FormDialog
          {...shared}
          title={`Reopen ${name}`}
          endpoint={booksApi.reopen}
          submitLabel="Reopen month"
          success={`Reopened ${name}`}
        >
          <Field name="remark" label="Reason" required hint="The months after it are opened too.">
            <Input.TextArea rows={2} />
          </Field>
        </FormDialog>
      )}
    </Section>
  );
}
