import './equipment.css';
import {
  type Equipment,
  equipmentApi,
  equipmentAttachmentTypes,
  equipmentStatuses,
  inUseStatuses,
} from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  LinesTable,
  LinkIfAllowed,
  Loaded,
  Page,
  RecordPage,
  Section,
  Slot,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { programmeAddress } from '../addresses';
import { ContractTrail } from '../trees/ContractTrail';
import { AssetActions } from './AssetActions';
import { AssetFacts } from './AssetFacts';
import { ReplacementChain } from './ReplacementChain';

function Programmes({ asset: { contract_id, programmes } }: { asset: Equipment }): ReactElement {
  const link = ({ id, name }: Equipment['programmes'][number]): ReactElement => (
    <LinkIfAllowed
      access="client_contract_program:read"
      place={{ contract_id, anywhere: true }}
      to={programmeAddress({ id, contract_id })}
    >
      {name}
    </LinkIfAllowed>
  );
  return (
    <Section title="Maintenance programmes">
      <LinesTable
        lines={programmes}
        empty="No programme covers it."
        columns={[
          { key: 'name', label: 'Programme', render: link },
          { key: 'recurring_mode', label: 'Recurs' },
        ]}
      />
    </Section>
  );
}

function History({ asset }: { asset: Equipment }): ReactElement {
  return (
    <>
      {(asset.replaced_by || asset.replaces.length > 0) && <ReplacementChain asset={asset} />}
      <Loaded query={useApi(equipmentApi.histories, { equipment_id: asset.id })}>
        {({ items }) => <Timeline of={{ timeline: items, time_zone: asset.time_zone }} />}
      </Loaded>
    </>
  );
}

export default function AssetPage(): ReactElement {
  const can = useCan();
  return (
    <RecordPage query={useApi(equipmentApi.get, { id: useRecordId('equipmentId') })}>
      {(asset) => (
        <div className="asset-page">
          <Page
            title={asset.equipment_tag}
            status={<StatusTag status={asset.status} tones={equipmentStatuses} />}
            subtitle={
              <>
                {asset.name} ·{' '}
                <ContractTrail contract_id={asset.contract_id} tab="equipment" label="Equipment" />
              </>
            }
            actions={
              <>
                <AssetActions asset={asset} />
                <Slot name="record.history" props={{ table: 'equipment', id: asset.id }} />
              </>
            }
          >
            <SplitLayout aside={<History asset={asset} />}>
              <AssetFacts asset={asset} />
              <Slot
                name="equipment.related"
                props={{
                  equipmentId: asset.id,
                  contractId: asset.contract_id,
                  propertyId: asset.property_id,
                  lft: asset.lft,
                  serviceCategoryId: asset.service_category_id,
                  isInUse: inUseStatuses.includes(asset.status),
                }}
              />
              <Programmes asset={asset} />
              <AttachmentsCard
                ownerType="equipment"
                ownerId={asset.id}
                types={equipmentAttachmentTypes}
                canChange={can('equipment:update', asset)}
              />
            </SplitLayout>
          </Page>
        </div>
      )}
    </RecordPage>
  );
}
