import { ColumnLayout, useAddressValues } from '@precinct/shared-ui';
import { Segmented } from 'antd';
import type { ComponentType, ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';

export interface PartProps {
  contract_id: number;
}

interface Part {
  /** Names it in the address. */
  value: string;
  label: string;
  Content: ComponentType<PartProps>;
}

/** A contract's tab that shows one of its parts at a time. */
export function PartsPage({ parts }: { parts: [Part, ...Part[]] }): ReactElement {
  const address = useAddressValues();
  const { value, Content } = parts.find((one) => one.value === address.text('part')) ?? parts[0];
  return (
    <ContractFrame>
      {({ id }) => (
        <ColumnLayout>
          <div>
            <Segmented
              aria-label="Part"
              options={parts.map((one) => ({ value: one.value, label: one.label }))}
              value={value}
              onChange={(part) => address.set({ part })}
            />
          </div>
          <Content key={id} contract_id={id} />
        </ColumnLayout>
      )}
    </ContractFrame>
  );
}
