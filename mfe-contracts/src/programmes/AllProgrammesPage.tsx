import { programmesApi } from '@precinct/shared-api/contracts';
import { Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ContractField } from '../client-contracts/ContractField';
import { PROGRAMMES } from './programme-addresses';
import { programmeColumns } from './programme-columns';
import { CONTRACT_FIELDS, ProgrammeFields } from './ProgrammeFields';

const columns = programmeColumns('contract_name');

export default function AllProgrammesPage(): ReactElement {
  return (
    <Page title="Programmes">
      <ResourceList
        name="programme-listing"
        resource={programmesApi}
        columns={columns}
        link={({ id }) => `${PROGRAMMES}/${id}`}
        empty="Add one here, or import them on a client contract's Programmes tab."
        dialogWidth={760}
        initial={{ active: true }}
        fields={() => (
          <ProgrammeFields>
            <ContractField permission="maintenance_program:create" resets={CONTRACT_FIELDS} />
          </ProgrammeFields>
        )}
      />
    </Page>
  );
}
