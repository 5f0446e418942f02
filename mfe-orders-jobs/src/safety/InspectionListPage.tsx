import { inspectionsApi } from '@precinct/shared-api/safety';
import { DeleteAction, FormDialog, ListScreen, messages, NewAction, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { inspectionColumns } from './inspection-columns';
import { InspectionFields, TemplateFields } from './InspectionFields';
import { inspectionAddress } from './safety-address';

export default function InspectionListPage(): ReactElement {
  const navigate = useNavigate();
  const [isAdding, setAdding] = useState(false);
  return (
    <Page title="Safety inspections">
      <ListScreen
        name="safety-inspection-checklist"
        list={inspectionsApi.list}
        export={inspectionsApi.export}
        columns={inspectionColumns}
        link={inspectionAddress}
        empty="Start an inspection to fill in a safety checklist and record findings."
      >
        <NewAction endpoint={inspectionsApi.create} label="New inspection" onClick={() => setAdding(true)} />
        <DeleteAction endpoint={inspectionsApi.delete} />
      </ListScreen>
      {isAdding && (
        <FormDialog
          title="New safety inspection"
          width={680}
          endpoint={inspectionsApi.create}
          success={messages.added}
          onClose={() => setAdding(false)}
          onSaved={(saved) => void navigate(inspectionAddress(saved))}
        >
          <TemplateFields />
          <InspectionFields />
        </FormDialog>
      )}
    </Page>
  );
}
