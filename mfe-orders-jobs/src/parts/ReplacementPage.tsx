import { type PartReplacement, partReplacementsApi, replacementStatuses } from '@precinct/shared-api/lifts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Facts,
  formatDate,
  LinkIfAllowed,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AssetLink } from '../lifts/AssetLink';
import { orderAddress } from '../orders/order-address';
import { PartsSection } from './PartsSection';
import { ReplacementActions } from './ReplacementActions';

function ReplacementFacts({ record }: { record: PartReplacement }): ReactElement {
  return (
    <Facts
      wide={['Reason']}
      items={{
        Asset: <AssetLink id={record.equipment_id} tag={record.equipment_tag} place={record} />,
        Location: record.root_path,
        'Replaced on': formatDate(record.replacement_date),
        Supplier: record.supplier_name,
        'Work order': record.order_id && (
          <LinkIfAllowed access="order:read" place={record} to={orderAddress({ id: record.order_id })}>
            {record.order_number}
          </LinkIfAllowed>
        ),
        'Recorded by': record.created_by_name,
        Reason: record.description ?? false,
      }}
    />
  );
}

export default function ReplacementPage(): ReactElement {
  const can = useCan();
  return (
    <RecordPage query={useApi(partReplacementsApi.get, { id: useRecordId() })}>
      {(record) => (
        <Page
          key={record.id}
          title={record.replacement_number}
          status={<StatusTag status={record.status} tones={replacementStatuses} />}
          subtitle={`Part replacement · ${record.contract_name}`}
          actions={<ReplacementActions record={record} />}
        >
          <SplitLayout aside={<Timeline of={record} />}>
            <Section title="Details">
              <ReplacementFacts record={record} />
            </Section>
            <PartsSection record={record} />
            <AttachmentsCard
              ownerType="part_replacements"
              ownerId={record.id}
              canChange={can('parts_replacement:update', record)}
            />
          </SplitLayout>
        </Page>
      )}
    </RecordPage>
  );
}
