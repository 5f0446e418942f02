import '../rates.css';
import { geoFenceStates, type RateFlag, rateFlags } from '@precinct/shared-api/contracts';
import { FieldRow, NumberInput, WordsInput } from '@precinct/shared-ui';
import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import { Field } from './rate-field';

export function JobFields(): ReactElement {
  return (
    <>
      <div className="rate-flags">
        {Object.entries(rateFlags).map(([flag, label]) => (
          <Field key={flag} name={flag as RateFlag} label={label} checkbox />
        ))}
      </div>
      <FieldRow>
        <Field name="number_of_required_signature" label="Signatures needed">
          <NumberInput />
        </Field>
        <Field name="geo_fencing_applicable_states" label="Must be on site to mark it">
          <Checkbox.Group aria-label="Must be on site to mark it" options={[...geoFenceStates]} />
        </Field>
        <Field name="preset_actions" label="Preset actions">
          <WordsInput />
        </Field>
      </FieldRow>
    </>
  );
}
