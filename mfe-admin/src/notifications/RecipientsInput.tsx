import { type Medium, type Party, type Recipient, templatesApi } from '@precinct/shared-api/notifications';
import { type Control, Icon, Picker } from '@precinct/shared-ui';
import { Button, Input, Select } from 'antd';
import type { ReactElement } from 'react';

type Draft = Partial<Recipient>;
type Kind = Party | 'role' | 'address';

const LINES = [
  { value: 'to', label: 'To' },
  { value: 'cc', label: 'Cc' },
  { value: 'bcc', label: 'Bcc' },
];

/** A role that is still to be chosen is 0, and an address that is still to be typed is empty. */
function kindOf({ party, role_id, address }: Draft): Kind | undefined {
  if (party) return party;
  if (typeof role_id === 'number') return 'role';
  return typeof address === 'string' ? 'address' : undefined;
}

function blank(kind: Kind): Draft {
  if (kind === 'role') return { role_id: 0 };
  return kind === 'address' ? { address: '' } : { party: kind };
}

interface RecipientsInputProps extends Control<Draft[]> {
  medium: Medium;
  /** Those that the trigger's record names. */
  parties: readonly Party[];
}

export function RecipientsInput({
  id,
  value,
  onChange,
  medium,
  parties,
}: RecipientsInputProps): ReactElement {
  const drafts = value ?? [];
  const addressName = medium === 'SMS' ? 'Phone number' : 'Email address';
  const kinds = [
    ...parties.map((party) => ({ value: party, label: party })),
    { value: 'role', label: 'Holders of a role' },
    ...(medium === 'Portal' ? [] : [{ value: 'address', label: addressName }]),
  ];

  return (
    <div id={id} className="recipients">
      {drafts.map((draft, at) => {
        const kind = kindOf(draft);
        const replace = (next: Draft): void => onChange?.(drafts.with(at, { line: draft.line, ...next }));
        const of = `recipient ${at + 1}`;
        return (
          <div key={at} className="recipient">
            {medium === 'Email' && (
              <Select
                className="recipient-line"
                aria-label={`Line, ${of}`}
                options={LINES}
                value={draft.line}
                onChange={(line) => replace({ ...draft, line })}
              />
            )}
            <Select<Kind>
              aria-label={`Who, ${of}`}
              placeholder="Choose"
              options={kinds}
              value={kind}
              onChange={(chosen) => replace(blank(chosen))}
            />
            {kind === 'role' && (
              <Picker
                aria-label={`Role, ${of}`}
                lookup={templatesApi.roles}
                params={{}}
                value={draft.role_id === 0 ? null : draft.role_id}
                onChange={(roleId) => replace({ role_id: roleId ?? 0 })}
              />
            )}
            {kind === 'address' && (
              <Input
                aria-label={`${addressName}, ${of}`}
                value={draft.address ?? ''}
                onChange={({ target }) => replace({ address: target.value })}
              />
            )}
            <Button
              type="text"
              aria-label={`Remove ${of}`}
              icon={<Icon name="close" />}
              onClick={() => onChange?.(drafts.toSpliced(at, 1))}
            />
          </div>
        );
      })}
      <Button icon={<Icon name="add" />} onClick={() => onChange?.([...drafts, { line: 'to' }])}>
        Add recipient
      </Button>
    </div>
  );
}
