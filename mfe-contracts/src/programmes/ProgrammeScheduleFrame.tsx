import { programmesApi } from '@precinct/shared-api/contracts';
import type { Slots } from '@precinct/shared-api/federation';
import { useApi, useCan } from '@precinct/shared-auth';
import { ColumnLayout, RecordPage, Section, Slot, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { ProgrammeLinks } from './ProgrammeLinks';

export function ProgrammeScheduleFrame({ view }: Pick<Slots['programme.schedules'], 'view'>): ReactElement {
  const can = useCan();
  return (
    <RecordPage query={useApi(programmesApi.get, { id: useRecordId('programmeId') })}>
      {(programme) => (
        <ContractFrame contractId={programme.contract_id}>
          {({ id: contractId }) => (
            <ColumnLayout>
              <ProgrammeLinks programme={programme} />
              <Section title={programme.name}>
                {can('maintenance_schedule:read', { contract_id: contractId, anywhere: true }) ? (
                  <Slot name="programme.schedules" props={{ contractId, programmeId: programme.id, view }} />
                ) : (
                  <p className="soft">Your role does not include this contract's schedules.</p>
                )}
              </Section>
            </ColumnLayout>
          )}
        </ContractFrame>
      )}
    </RecordPage>
  );
}
