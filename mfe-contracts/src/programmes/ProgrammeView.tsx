import { type Programme, programmesApi } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import {
  allowsRows,
  Facts,
  formatCount,
  formatMinutes,
  FormDialog,
  Icon,
  LinkIfAllowed,
  messages,
  Section,
  SplitLayout,
} from '@precinct/shared-ui';
import type { Permission } from '@precinct/shared-api';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { checklistAddress, rateAddress, supplierContractAddress } from '../addresses';
import { ContractLink } from '../client-contracts/ContractLink';
import { standardAddress } from './programme-addresses';
import { ProgrammeCost } from './ProgrammeCost';
import { ProgrammeFields } from './ProgrammeFields';

type Address = (record: { id: number; contract_id: number }) => string;

export function ProgrammeView({
  programme,
  title = programme.name,
}: {
  programme: Programme;
  title?: string;
}): ReactElement {
  const { contract_id } = programme;
  const [isEditing, setEditing] = useState(false);
  const mayUpdate = allowsRows(useCan(), programmesApi.update, { contract_id, lft: null });
  const related = (name: string | null, id: number | null, address: Address, access: Permission): ReactNode =>
    id && (
      <LinkIfAllowed
        access={access}
        place={{ contract_id, anywhere: true }}
        to={address({ id, contract_id })}
      >
        {name}
      </LinkIfAllowed>
    );
  const edit = (
    <Button icon={<Icon name="edit" />} onClick={() => setEditing(true)}>
      Edit
    </Button>
  );
  return (
    <SplitLayout aside={<ProgrammeCost programme={programme} />}>
      <Section title={title} actions={mayUpdate && edit}>
        <Facts
          wide={['Description']}
          items={{
            For: programme.equipment_group ?? `Each ${programme.property_type?.toLowerCase()}`,
            Recurs: programme.recurring_mode ?? 'As required',
            Tolerance: formatCount(programme.tolerance_days, ['day', 'days']),
            'A visit takes': formatMinutes(programme.duration_minutes),
            Rate: related(programme.sor_code, programme.sor_item_id, rateAddress, 'sor:read'),
            Standard: related(
              programme.standard,
              programme.maintenance_standard_id,
              standardAddress,
              'maintenance_standard:read',
            ),
            Checklist: related(
              programme.checklist,
              programme.checklist_template_id,
              checklistAddress,
              'checklist_template:read',
            ),
            Supplier: related(
              programme.supplier_name,
              programme.supplier_contract_id,
              supplierContractAddress,
              'supplier_contract_info:read',
            ),
            'Team in charge': programme.team_in_charge_name,
            'Person in charge': programme.staff_in_charge_name,
            Contract: <ContractLink of={programme} />,
            Active: programme.active ? 'Yes' : 'No',
            Description: programme.description,
          }}
        />
      </Section>
      {isEditing && (
        <FormDialog
          title="Edit programme"
          width={760}
          endpoint={programmesApi.update}
          initial={programme}
          success={messages.updated}
          onClose={() => setEditing(false)}
        >
          <ProgrammeFields />
        </FormDialog>
      )}
    </SplitLayout>
  );
}
