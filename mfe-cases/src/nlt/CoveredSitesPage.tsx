import { formatCell } from '@precinct/shared-api';
import { type CoveredSite, coveredSitesApi } from '@precinct/shared-api/cases';
import { DeleteAction, Facts, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { NltPage } from './NltPage';
import { SiteImport } from './SiteImport';

const columns: ListColumn<CoveredSite>[] = [
  { key: 'postcode', width: 108 },
  { key: 'building_number', width: 124 },
  { key: 'street_name', width: 130, grow: true },
  { key: 'building_name', width: 140, grow: true },
  { key: 'unit_number', width: 84 },
  { key: 'serving_cabinet', width: 146 },
  { key: 'centre_office', width: 132 },
  { key: 'building_status', width: 146 },
];

function SiteFacts({ site, onClose }: { site: CoveredSite; onClose: () => void }): ReactElement {
  const facts = Object.entries(coveredSitesApi.list.columns).flatMap(([key, { label, kind }]) =>
    label ? [[label, formatCell(kind, site[key as keyof CoveredSite], 'UTC')] as const] : [],
  );
  return (
    <Modal open title="Covered site" width={720} footer={null} onCancel={onClose}>
      <Facts items={Object.fromEntries(facts)} wide={['Remarks']} />
    </Modal>
  );
}

export default function CoveredSitesPage(): ReactElement {
  const [dialog, setDialog] = useState<'import' | CoveredSite>();
  const close = (): void => setDialog(undefined);

  return (
    <NltPage
      title="Covered sites"
      subtitle="The buildings and units that the network reaches. To change them, import them again."
    >
      <ListScreen
        name="nlt-covered-sites"
        list={coveredSitesApi.list}
        export={coveredSitesApi.export}
        columns={columns}
        onOpen={setDialog}
        empty="Import the buildings and their units."
      >
        <NewAction
          endpoint={coveredSitesApi.import}
          label="Import sites"
          onClick={() => setDialog('import')}
        />
        <DeleteAction
          endpoint={coveredSitesApi.delete}
          confirm="Take these out of the coverage? A building's units go with it. Their locations and cases stay."
        />
      </ListScreen>
      {dialog === 'import' && <SiteImport onClose={close} />}
      {typeof dialog === 'object' && <SiteFacts site={dialog} onClose={close} />}
    </NltPage>
  );
}
