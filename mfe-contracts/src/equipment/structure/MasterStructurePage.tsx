import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Structure } from './Structure';
import { StructureActions } from './StructureActions';

export default function MasterStructurePage(): ReactElement {
  return (
    <Page
      title="Equipment structure"
      subtitle="The master types, which a contract can clone."
      actions={<StructureActions />}
    >
      <Structure />
    </Page>
  );
}
