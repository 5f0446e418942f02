import type { Permission } from '@precinct/shared-api';
import { type Meter, type ReadingKind, waterApi } from '@precinct/shared-api/meters';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import { DecimalInput, FieldRow, fieldsOf, formatInstant, MomentInput, Picker } from '@precinct/shared-ui';
import { Form, Radio } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { ContractField, useFormContract } from '../../client-contracts/ContractField';
import { formatMeasure } from '../format-measure';
import { useUtility } from '../use-utility';

const Field = fieldsOf(waterApi.readings.create);

const KINDS: { value: ReadingKind; label: string }[] = [
  { value: 'Normal', label: 'Normal' },
  { value: 'Rollover', label: 'The dial rolled over' },
  { value: 'Swap', label: 'The meter was swapped' },
];

const KIND_HINTS: Record<ReadingKind, string> = {
  Normal: 'A reading may be lower than the one before only after a rollover or a swap.',
  Rollover: 'The dial passed its highest number and began again at 0.',
  Swap: 'Enter what the new meter shows as the reading.',
};

type KnownMeter = Pick<Meter, 'time_zone'> &
  Partial<Pick<Meter, 'unit_of_measurement' | 'last_value' | 'last_read_at'>>;

export function ReadingFields({ meter }: { meter: KnownMeter }): ReactElement {
  const { time_zone, unit_of_measurement, last_value, last_read_at } = meter;
  const form = Form.useFormInstance();
  const kind = Form.useWatch<ReadingKind | undefined>('kind', form) ?? 'Normal';
  useEffect(() => {
    // Without seconds, which an export leaves out: importing it again would add the reading twice.
    const thisMinute = `${new Date().toISOString().slice(0, 16)}:00Z`;
    if (!form.getFieldValue('timestamp')) form.setFieldValue('timestamp', thisMinute);
  }, [form]);

  function forgetSwap(): void {
    form.setFieldsValue({ removed_value: null, start_value: null });
    form.setFields([{ name: 'value', errors: [] }]);
  }

  return (
    <>
      <FieldRow>
        <Field
          name="value"
          label={unit_of_measurement ? `Reading (${unit_of_measurement})` : 'Reading'}
          hint={
            last_value && `Last: ${formatMeasure(last_value)} on ${formatInstant(last_read_at, time_zone)}`
          }
          required
        >
          <DecimalInput />
        </Field>
        <Field name="timestamp" label="Read on" hint={`${time_zone} time`} required>
          <MomentInput timeZone={time_zone} />
        </Field>
      </FieldRow>
      <Field name="kind" label="Kind" hint={KIND_HINTS[kind]}>
        <Radio.Group aria-label="Kind" options={KINDS} onChange={forgetSwap} />
      </Field>
      {kind === 'Swap' && (
        <FieldRow>
          <Field name="removed_value" label="Old meter removed at" required>
            <DecimalInput />
          </Field>
          <Field name="start_value" label="New meter started at" required>
            <DecimalInput />
          </Field>
        </FieldRow>
      )}
      <Field name="remark" label="Remark" />
    </>
  );
}

/** For a form that is opened outside any one meter. */
export function NewReadingFields(): ReactElement {
  const { meters, readings, searchMeters } = useUtility();
  const inContract = useFormContract();
  const id = Form.useWatch<number | undefined>('metering_device_id', Form.useFormInstance());
  const mayRead = useCan()(meters.get.access, { contract_id: inContract?.contract_id ?? 0, anywhere: true });
  const { data: meter } = useApi(meters.get, id && mayRead ? { id } : null, { quiet: true });
  const { data: found } = useApi(searchMeters, id ? { ...inContract, id } : null);
  const { time_zone } = useProfile();
  return (
    <>
      <FieldRow>
        <ContractField permission={readings.create.access as Permission} resets={['metering_device_id']} />
        <Field name="metering_device_id" label="Meter" required>
          <Picker lookup={searchMeters} params={inContract} empty="This contract has no such meters yet" />
        </Field>
      </FieldRow>
      <ReadingFields meter={meter ?? found?.items[0] ?? { time_zone }} />
    </>
  );
}
