import { templatesApi, templateStandings } from '@precinct/shared-api/notifications';
import { useApi } from '@precinct/shared-auth';
import { Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { TemplateActions } from './TemplateActions';
import { TemplateEditor } from './TemplateEditor';
import { addressOf } from './addresses';

export default function TemplatePage(): ReactElement {
  return (
    <RecordPage query={useApi(templatesApi.get, { id: useRecordId() })}>
      {(template) =>
        template.contract_id ? (
          <Navigate to={addressOf(template.contract_id, template.id)} replace />
        ) : (
          <Page
            title={`${template.event_trigger_name}: ${template.medium}`}
            status={<StatusTag status={template.standing} tones={templateStandings} />}
            subtitle="A master template. It holds on every contract that has none of its own for this trigger and medium."
            actions={<TemplateActions template={template} />}
          >
            <TemplateEditor key={template.id} contractId={null} template={template} />
          </Page>
        )
      }
    </RecordPage>
  );
}
