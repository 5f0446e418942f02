import './levels.css';
import type { InputOf } from '@precinct/shared-api';
import { approvalRoutesApi } from '@precinct/shared-api/approvals';
import { useApi } from '@precinct/shared-auth';
import { DecimalInput, Icon, Picker } from '@precinct/shared-ui';
import { Button, Form } from 'antd';
import type { ReactElement } from 'react';

const MOST_LEVELS = 10;

/** Whose roles are offered. Null until the kind of document is chosen. */
type Roles = InputOf<typeof approvalRoutesApi.roles> | null;

function Level({ at, roles, onRemove }: { at: number; roles: Roles; onRemove?: () => void }): ReactElement {
  const id = Form.useWatch<number | undefined>(['levels', at, 'role_id']);
  const role = useApi(approvalRoutesApi.roles, id && roles?.contract_id ? { ...roles, id } : null).data
    ?.items[0];
  const label = (text: string): { 'aria-label': string } => ({ 'aria-label': `${text}, level ${at + 1}` });
  const nobody = (
    <span role="status">
      <Icon name="warning" /> Nobody has this role on the contract, so documents would stop here.
    </span>
  );
  return (
    <div className="approval-level">
      <span>{at + 1}</span>
      <Form.Item
        name={[at, 'role_id']}
        rules={[{ required: true, message: 'Required' }]}
        extra={role && (role.detail ?? nobody)}
      >
        <Picker {...label('Role')} lookup={approvalRoutesApi.roles} params={roles} />
      </Form.Item>
      {/* Validating is what clears an error that the server put on the field. */}
      <Form.Item name={[at, 'finance_limit']} rules={[{ required: false }]}>
        <DecimalInput money {...label('Limit')} />
      </Form.Item>
      <Button
        type="text"
        {...label('Remove')}
        icon={<Icon name="close" />}
        disabled={!onRemove}
        onClick={onRemove}
      />
    </div>
  );
}

export function LevelFields({ roles }: { roles: Roles }): ReactElement {
  return (
    <Form.List name="levels">
      {(rows, { add, remove }) => (
        <>
          <div className="approval-level heading" aria-hidden>
            <span>Level</span> <span>Role</span> <span>Approves up to</span>
          </div>
          {rows.map(({ key, name: at }) => (
            <Level
              key={key}
              at={at}
              roles={roles}
              onRemove={rows.length > 1 ? (): void => remove(at) : undefined}
            />
          ))}
          <div className="approval-levels-end">
            <Button icon={<Icon name="add" />} disabled={rows.length >= MOST_LEVELS} onClick={() => add({})}>
              Add a level
            </Button>
            <p className="soft">
              A document passes each level in turn, up to the first whose limit covers it. Leave the last
              limit empty for any amount.
            </p>
          </div>
        </>
      )}
    </Form.List>
  );
}
