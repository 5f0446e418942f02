import '../slas.css';
import { Icon } from '@precinct/shared-ui';
import { Button, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { DurationInput } from '../DurationInput';
import { slaTargets } from '../sla-targets';

/** The priorities of a set, as rows of its form. */
export function PriorityRows(): ReactElement {
  return (
    <Form.List name="priority_options">
      {(rows, { add, remove }, { errors }) => (
        <>
          <div className="priority-row soft" aria-hidden>
            <span>Priority</span>
            {slaTargets.map(({ label }) => (
              <span key={label}>{label} within</span>
            ))}
          </div>
          {rows.map(({ key, name: at }) => (
            <div key={key} className="priority-row">
              <Form.Item name={[at, 'priority_name']} rules={[{ required: true, message: 'Required' }]}>
                <Input aria-label={`Name of priority ${at + 1}`} autoComplete="off" />
              </Form.Item>
              {slaTargets.map(({ name, label, isRequired }) => (
                <Form.Item
                  key={name}
                  name={[at, name]}
                  rules={[{ required: isRequired, message: 'Required' }]}
                >
                  <DurationInput label={`${label} priority ${at + 1} within`} />
                </Form.Item>
              ))}
              <Button
                type="text"
                aria-label={`Remove priority ${at + 1}`}
                icon={<Icon name="close" />}
                disabled={rows.length === 1}
                onClick={() => remove(at)}
              />
            </div>
          ))}
          <Button icon={<Icon name="add" />} onClick={() => add({})}>
            Add a priority
          </Button>
          <Form.ErrorList errors={errors} />
        </>
      )}
    </Form.List>
  );
}
