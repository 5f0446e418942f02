import type { Meter } from '@precinct/shared-api/meters';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ColumnLayout,
  Facts,
  formatInstant,
  FormDialog,
  Icon,
  LinkIfAllowed,
  messages,
  Page,
  RecordPage,
  Section,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { propertyAddress } from '../addresses';
import { ConsumptionSection } from './consumption/ConsumptionSection';
import { formatMeasure } from './format-measure';
import { meterAddress } from './meter-addresses';
import { MeterFields } from './MeterFields';
import { EnterReading } from './readings/EnterReading';
import { MeterReadings } from './readings/MeterReadings';
import { SubMeters } from './SubMeters';
import { useUtility } from './use-utility';

const TONES = { Active: 'success', Inactive: 'neutral' } as const;

function MeterFacts({ meter }: { meter: Meter }): ReactElement {
  const { utility } = useUtility();
  const { contract_id, property_id, parent_id, last_value } = meter;
  return (
    <Facts
      items={{
        'Last reading': last_value && `${formatMeasure(last_value)} ${meter.unit_of_measurement}`,
        'Last read': formatInstant(meter.last_read_at, meter.time_zone),
        Location: (
          <LinkIfAllowed
            access="properties:read"
            place={meter}
            to={propertyAddress({ id: property_id, contract_id })}
          >
            {meter.root_path}
          </LinkIfAllowed>
        ),
        'Sub-meter of': parent_id !== null && (
          <Link to={meterAddress(utility, parent_id)}>{meter.parent_device_tag}</Link>
        ),
        'Serial no.': meter.serial_number,
        Digits: meter.digits,
        Remark: meter.remark ?? false,
      }}
    />
  );
}

function MeterView({ meter }: { meter: Meter }): ReactElement {
  const { utility, meters, readings } = useUtility();
  const can = useCan();
  const [isEditing, setEditing] = useState(false);
  return (
    <Page
      title={meter.device_tag}
      status={<StatusTag status={meter.active ? 'Active' : 'Inactive'} tones={TONES} />}
      subtitle={`${utility} meter · ${meter.contract_name}`}
      actions={
        <>
          {meter.active && can(readings.create.access, meter) && <EnterReading meter={meter} />}
          {can(meters.update.access, meter) && (
            <Button icon={<Icon name="edit" />} onClick={() => setEditing(true)}>
              Edit
            </Button>
          )}
        </>
      }
    >
      <ColumnLayout>
        <Section title="Details">
          <MeterFacts meter={meter} />
        </Section>
        <ConsumptionSection meter={meter} />
        {meter.sub_meter_count > 0 && <SubMeters meter={meter} />}
        {can(readings.list.access, meter) && <MeterReadings meter={meter} />}
      </ColumnLayout>
      {isEditing && (
        <FormDialog
          title="Edit meter"
          endpoint={meters.update}
          initial={meter}
          success={messages.updated}
          onClose={() => setEditing(false)}
        >
          <MeterFields />
        </FormDialog>
      )}
    </Page>
  );
}

export default function MeterPage(): ReactElement {
  return (
    <RecordPage query={useApi(useUtility().meters.get, { id: useRecordId() })}>
      {(meter) => <MeterView key={meter.id} meter={meter} />}
    </RecordPage>
  );
}
