import { equals } from '@precinct/shared-api';
import { type MaintenanceStandard, programmesApi, standardsApi } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ColumnLayout,
  Facts,
  FormDialog,
  Icon,
  LinesTable,
  Loaded,
  messages,
  Page,
  RecordPage,
  Section,
  useRecordId,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { checklistAddress } from '../../addresses';
import { PROGRAMMES } from '../programme-addresses';
import { StandardFields } from './StandardFields';

function Followers({ id }: { id: number }): ReactElement {
  const query = useApi(programmesApi.list, { filter: { maintenance_standard_id: equals(id) }, limit: -1 });
  return (
    <Section title="Programmes that follow it">
      <Loaded query={query}>
        {({ items }) => (
          <LinesTable
            lines={items}
            empty="None yet. Choose this standard in a programme's form."
            columns={[
              {
                key: 'name',
                label: 'Programme',
                render: (row) => <Link to={`${PROGRAMMES}/${row.id}`}>{row.name}</Link>,
              },
              { key: 'contract_name', label: 'Contract' },
              { key: 'recurring_mode', label: 'Recurs' },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

function StandardView({ standard }: { standard: MaintenanceStandard }): ReactElement {
  const can = useCan();
  const [isEditing, setEditing] = useState(false);
  const { checklist, checklist_template_id: checklistId } = standard;
  const edit = (
    <Button icon={<Icon name="edit" />} onClick={() => setEditing(true)}>
      Edit
    </Button>
  );
  return (
    <Page title={standard.name} actions={can('maintenance_standard:update') && edit}>
      <ColumnLayout>
        <Section title="Details">
          <Facts
            wide={['Requirements']}
            items={{
              Code: standard.code,
              'Issued by': standard.authority,
              'At least': standard.recurring_mode,
              'Master checklist':
                checklistId && can('checklist_template_master:read') ? (
                  <Link to={checklistAddress({ id: checklistId, contract_id: null })}>{checklist}</Link>
                ) : (
                  checklist
                ),
              Active: standard.active ? 'Yes' : 'No',
              Requirements: standard.description,
            }}
          />
        </Section>
        {can('maintenance_program:read') && <Followers id={standard.id} />}
      </ColumnLayout>
      {isEditing && (
        <FormDialog
          title="Edit standard"
          endpoint={standardsApi.update}
          initial={standard}
          success={messages.updated}
          onClose={() => setEditing(false)}
        >
          <StandardFields />
        </FormDialog>
      )}
    </Page>
  );
}

export default function StandardPage(): ReactElement {
  return (
    <RecordPage query={useApi(standardsApi.get, { id: useRecordId() })}>
      {(standard) => <StandardView standard={standard} />}
    </RecordPage>
  );
}
