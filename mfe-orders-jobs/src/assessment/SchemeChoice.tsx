import './assessment.css';
import { useHasUnsavedWork } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { AssessmentChoice } from './use-assessment-choice';

export function SchemeChoice({
  choice: { schemes, scheme, choose },
}: {
  choice: AssessmentChoice;
}): ReactElement {
  return (
    <label>
      <span>Scheme</span>
      <Select
        aria-label="Scheme"
        style={{ width: 380 }}
        showSearch={{ optionFilterProp: 'label' }}
        disabled={useHasUnsavedWork()}
        value={scheme?.id}
        options={schemes.data?.items.map(({ id, supplier_contract_code, supplier_name }) => ({
          value: id,
          label: `${supplier_contract_code} · ${supplier_name}`,
        }))}
        onChange={(id) => choose({ scheme: id })}
      />
    </label>
  );
}
