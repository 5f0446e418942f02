import { contractAttachmentTypes } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { AttachmentsCard, Facts, formatDate, formatMoney, Section, SplitLayout } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractActions } from './ContractActions';
import { ContractFrame } from './ContractFrame';

export default function ContractInfoPage(): ReactElement {
  const can = useCan();
  const mayUpdate = (contract_id: number): boolean => can('contractinfo:update', { contract_id });
  return (
    <ContractFrame actions={(contract) => mayUpdate(contract.id) && <ContractActions contract={contract} />}>
      {(contract) => (
        <SplitLayout
          aside={
            <Section title="Terms">
              {contract.contract_terms.map(({ id, start_date, end_date }) => (
                <p key={id} className="figures">
                  {formatDate(start_date)} to {formatDate(end_date)}
                </p>
              ))}
            </Section>
          }
        >
          <Section title="Details">
            <Facts
              wide={['Description']}
              items={{
                Code: contract.code,
                Client: contract.client_name,
                Kind: contract.kind,
                'Contract sum': formatMoney(contract.contract_sum),
                'Time zone': contract.time_zone,
                Description: contract.description,
              }}
            />
          </Section>
          <AttachmentsCard
            ownerType="contracts"
            ownerId={contract.id}
            types={contractAttachmentTypes}
            canChange={mayUpdate(contract.id)}
          />
        </SplitLayout>
      )}
    </ContractFrame>
  );
}
