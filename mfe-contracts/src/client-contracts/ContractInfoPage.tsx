import {
  type Contract,
  contractAttachmentTypes,
  contractsApi,
  setUpSteps,
} from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Facts,
  formatMoney,
  Loaded,
  Section,
  SplitLayout,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { contractTab } from '../addresses';
import { ContractActions } from './ContractActions';
import { ContractFrame } from './ContractFrame';
import { CountLinks } from './CountLinks';
import { missingSteps, steps } from './set-up-steps';
import { SetUpChecklist } from './SetUpChecklist';
import { TermsSection } from './TermsSection';

function ContractInfo({ contract, mayUpdate }: { contract: Contract; mayUpdate: boolean }): ReactElement {
  const { id } = contract;
  const setUp = useApi(contractsApi.setUp, { id });
  const isSettingUp =
    setUp.data !== undefined &&
    (contract.status === 'Draft' || (mayUpdate && missingSteps(setUp.data).length > 0));
  const aside = (
    <>
      <TermsSection
        contract={contract}
        endpoint={contractsApi.saveTerms}
        timeZone={contract.time_zone}
        canChange={mayUpdate}
      />
      {!isSettingUp && (
        <Section title="On this contract">
          <Loaded query={setUp}>
            {(counts) => (
              <CountLinks
                contract_id={id}
                items={setUpSteps.map((step) => ({
                  ...steps[step],
                  to: contractTab(id, steps[step].tab),
                  count: counts[step],
                }))}
              />
            )}
          </Loaded>
        </Section>
      )}
    </>
  );
  return (
    <SplitLayout aside={aside}>
      {isSettingUp && <SetUpChecklist contract_id={id} counts={setUp.data} />}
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
        ownerId={id}
        types={contractAttachmentTypes}
        canChange={mayUpdate}
      />
    </SplitLayout>
  );
}

export default function ContractInfoPage(): ReactElement {
  const id = useRecordId();
  const query = useApi(contractsApi.get, { id });
  const mayUpdate = useCan()('contractinfo:update', { contract_id: id });
  return (
    <ContractFrame actions={() => mayUpdate && query.data && <ContractActions contract={query.data} />}>
      {() => (
        <Loaded query={query}>
          {(contract) => <ContractInfo contract={contract} mayUpdate={mayUpdate} />}
        </Loaded>
      )}
    </ContractFrame>
  );
}
