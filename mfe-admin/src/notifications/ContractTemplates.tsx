import type { Slots } from '@precinct/shared-api/federation';
import {
  type NotificationTemplate,
  type TemplateRow,
  templatesApi,
} from '@precinct/shared-api/notifications';
import { useApi } from '@precinct/shared-auth';
import { ColumnLayout, type ListColumn, ListScreen, Loaded, NewAction, Section } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { Link, Navigate, useNavigate } from 'react-router-dom';
import { TemplateActions } from './TemplateActions';
import { TemplateEditor } from './TemplateEditor';
import { addressOf, listOf } from './addresses';

const RULE =
  "A template of this contract's own replaces all the masters for its trigger and medium, even while it is inactive.";

const OWN_FIRST = { column: 'is_master', direction: 'asc' } as const;

const columns: ListColumn<TemplateRow>[] = [
  { key: 'event_trigger_name', width: 210 },
  { key: 'medium', width: 96 },
  {
    key: 'is_master',
    width: 120,
    render: ({ is_master }) => (is_master ? 'Master' : <strong>This contract</strong>),
  },
  { key: 'standing', width: 108 },
  { key: 'title', width: 240, grow: true },
  { key: 'recipient_names', width: 170, grow: true },
  { key: 'is_repeat', width: 96 },
];

function TemplateList({ contractId }: { contractId: number }): ReactElement {
  const navigate = useNavigate();
  return (
    <>
      <p className="soft templates-rule">{RULE} Open a master to copy it here.</p>
      <ListScreen
        name="contract-notifications"
        list={templatesApi.list}
        export={templatesApi.export}
        params={{ contract_id: contractId, with_masters: true }}
        columns={columns}
        defaultSort={OWN_FIRST}
        link={({ id }) => addressOf(contractId, id)}
        empty="A template says who is told of an event, and in what words."
      >
        <NewAction
          endpoint={templatesApi.create}
          label="New template"
          onClick={() => void navigate(addressOf(contractId, 'new'))}
        />
      </ListScreen>
    </>
  );
}

function OneTemplate({
  contractId,
  template,
}: {
  contractId: number;
  template?: NotificationTemplate;
}): ReactElement {
  const isMaster = template?.is_master ?? false;
  return (
    <ColumnLayout>
      <Section
        title={template ? `${template.event_trigger_name}: ${template.medium}` : 'New template'}
        actions={
          <div className="template-actions">
            <Link to={listOf(contractId)}>All templates</Link>
            {template && <TemplateActions template={template} seenFrom={contractId} />}
          </div>
        }
      >
        <Alert
          showIcon
          role="status"
          type="info"
          title={isMaster ? `This is a master, which every contract shares. ${RULE}` : RULE}
        />
      </Section>
      <TemplateEditor key={template?.id} contractId={contractId} template={template} readOnly={isMaster} />
    </ColumnLayout>
  );
}

/** A contract's tab shows this without knowing this remote. */
export default function ContractTemplates({
  contractId,
  opened,
}: Slots['notification.templates']): ReactElement {
  const query = useApi(templatesApi.get, typeof opened === 'number' ? { id: opened } : null);
  if (opened === undefined) return <TemplateList contractId={contractId} />;
  if (opened === 'new') return <OneTemplate contractId={contractId} />;
  return (
    <Loaded query={query}>
      {(template) =>
        template.is_master || template.contract_id === contractId ? (
          <OneTemplate contractId={contractId} template={template} />
        ) : (
          <Navigate to={addressOf(template.contract_id, template.id)} replace />
        )
      }
    </Loaded>
  );
}
