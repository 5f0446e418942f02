import { describePermission, type Permission } from '@precinct/shared-api';
import { Facts, LinesTable } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import type { ApiCall } from './api-document';
import { describeField, type SchemaField, schemaFields } from './schema-fields';

const CALLERS: Record<string, string> = {
  public: 'Anyone, without a token',
  'signed-in': 'Anyone who is signed in, but not an app token',
  'super-user': 'A super user',
  'super-user-or-token': 'A super user, or a token that releases a remote',
  'before-two-factor': 'Anyone who has given their password',
  'before-new-password': 'Anyone who is signed in, even with an expired password',
};

const callerWith = (access: string): string =>
  access.includes(':')
    ? `Whoever may ${describePermission(access as Permission)} (${access})`
    : (CALLERS[access] ?? access);

function FieldTable({ title, fields }: { title: string; fields: SchemaField[] }): ReactNode {
  if (fields.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <LinesTable
        lines={fields}
        columns={[
          { key: 'name', label: 'Field', width: 280, render: ({ name }) => <code>{name}</code> },
          { key: 'type', label: 'Type' },
          { key: 'note', label: 'Notes', width: 220 },
        ]}
      />
    </>
  );
}

export function CallDetails({ apiCall }: { apiCall: ApiCall }): ReactElement {
  const { parameters, requestBody, responses } = apiCall;
  const [bodyType, body] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  const answer = responses[200].content['application/json']?.schema;
  const parameterFields = parameters.map(({ name, schema, content, required, in: place }) =>
    describeField(name, schema ?? content?.['application/json']?.schema ?? {}, [
      place === 'path' ? 'In the path' : required && 'Required',
      content !== undefined && 'As JSON text',
    ]),
  );

  return (
    <div className="api-call-details">
      <Facts
        wide={['Who may call']}
        items={{
          'Who may call': [apiCall['x-access'], ...(apiCall['x-also-open-to'] ?? [])]
            .map(callerWith)
            .join('\n'),
          Answer: !answer && 'A file',
        }}
      />
      <FieldTable title="Parameters" fields={parameterFields} />
      {body && <FieldTable title={`Body, as ${bodyType}`} fields={schemaFields(body.schema, true)} />}
      {answer && <FieldTable title="Answer" fields={schemaFields(answer, false)} />}
    </div>
  );
}
