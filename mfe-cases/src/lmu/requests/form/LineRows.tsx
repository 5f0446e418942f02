import { limits } from '@precinct/shared-api';
import { formatCount, formatMoney, Icon } from '@precinct/shared-ui';
import { Button, Form } from 'antd';
import { Fragment, type ReactElement, useEffect } from 'react';
import { LineFindings } from '../LineFindings';
import { LineRow, type Rates } from './LineRow';
import { BLANK_LINE, type LineDraft } from './line-drafts';
import { useLiveCheck } from './use-live-check';

/** Validating is what clears an error that the server put on the list as a whole. */
const ALWAYS_VALID = [{ validator: (): Promise<void> => Promise.resolve() }];

interface LineRowsProps {
  rates: Rates;
  liftId?: number;
  /** The request that is being edited, which the check must not count against itself. */
  requestId?: number;
}

export function LineRows({ rates, liftId, requestId }: LineRowsProps): ReactElement {
  const form = Form.useFormInstance();
  const drafts = Form.useWatch<LineDraft[] | undefined>('line_items', { form, preserve: true }) ?? [];
  const subject =
    rates && liftId ? { equipment_id: liftId, supplier_id: rates.supplier_id, id: requestId } : null;
  const { totals, findings, problem, isBehind, lineAt } = useLiveCheck(subject, drafts);
  const total = totals?.total_price;
  // Typing in a line does not validate the list.
  useEffect(() => form.setFields([{ name: 'line_items', errors: [] }]), [form, total]);

  return (
    <Form.List name="line_items" rules={ALWAYS_VALID}>
      {(rows, { add, remove }, { errors }) => (
        <div className="figures">
          {rows.map(({ key, name: at }) => (
            <LineRow
              key={key}
              at={at}
              rates={rates}
              findings={findings}
              isOnly={rows.length === 1}
              onRemove={() => remove(at)}
              {...lineAt(at)}
            />
          ))}
          {(errors.length > 0 || problem) && (
            <p className="line-problem" role="alert">
              {errors.length > 0 ? errors : problem}
            </p>
          )}
          <LineFindings findings={findings} line={null} />
          <div className="request-lines-end">
            <Button
              icon={<Icon name="add" />}
              disabled={rows.length >= limits.documentLines}
              onClick={() => add(BLANK_LINE)}
            >
              Add a line
            </Button>
            <dl className="totals" aria-busy={isBehind}>
              {Object.entries({ Net: totals?.total_net_amount, GST: totals?.gst, Total: total }).map(
                ([label, amount]) => (
                  <Fragment key={label}>
                    <dt>{label}</dt>
                    <dd>{amount ? formatMoney(amount) : '-'}</dd>
                  </Fragment>
                ),
              )}
            </dl>
          </div>
          {totals && (
            <p className="soft" role="status">
              {findings.length > 0
                ? `The check has ${formatCount(findings.length, ['finding', 'findings'])}. You can still submit, and the approvers will see the same.`
                : 'The check found nothing to question.'}
            </p>
          )}
        </div>
      )}
    </Form.List>
  );
}
