import { issuesApi } from '@precinct/shared-api/jobs';
import { fieldsOf } from '@precinct/shared-ui';
import { Checkbox } from 'antd';
import type { ReactNode } from 'react';

const Field = fieldsOf(issuesApi.update);

/** The usual actions of a rate, to tick in place of typing them. */
export function PresetsField({ presets }: { presets: string[] }): ReactNode {
  if (presets.length === 0) return null;
  return (
    <Field name="preset_actions" label="Usual actions">
      <Checkbox.Group aria-label="Usual actions" options={presets} style={{ display: 'grid', gap: 6 }} />
    </Field>
  );
}
