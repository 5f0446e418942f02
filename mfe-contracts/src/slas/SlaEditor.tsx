import { type ContractHeading, type Sla, slasApi } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { ApiForm, FieldRow, fieldsOf, messages, Section, SplitLayout } from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { contractTab } from '../addresses';
import { DurationInput } from './DurationInput';
import { slaTargets } from './sla-targets';
import { SlaCalculator } from './SlaCalculator';
import { SlaScopeFields } from './SlaScopeFields';

const Field = fieldsOf(slasApi.create);

/** An SLA's form, with a calculator that follows what is typed. Without `sla`, it adds one. */
export function SlaEditor({ contract, sla }: { contract: ContractHeading; sla?: Sla }): ReactElement {
  const contract_id = contract.id;
  const navigate = useNavigate();
  const can = useCan();
  const [form] = Form.useForm<Partial<Sla>>();
  const draft = Form.useWatch((values: Partial<Sla>) => values, form) ?? {};
  const leave = (): void => void navigate(contractTab(contract_id, 'sla'));
  const calculator = can('sla:read', { contract_id, anywhere: true }) && (
    <SlaCalculator contract={contract} sla={draft} />
  );
  return (
    <SplitLayout wideAside aside={calculator}>
      <Section
        title={sla ? `SLA: ${sla.priority_name}` : 'New SLA'}
        hint="Each time runs from the moment that work is raised. Work already raised keeps its due times."
      >
        <ApiForm
          form={form}
          endpoint={sla ? slasApi.update : slasApi.create}
          initial={sla ?? { contract_id, active: true }}
          readOnly={!can(sla ? 'sla:update' : 'sla:create', { contract_id })}
          success={sla ? messages.updated : messages.added}
          onSaved={leave}
          onCancel={leave}
        >
          <Field name="priority_name" label="Priority" required>
            <Input autoComplete="off" placeholder="Such as Urgent" />
          </Field>
          <FieldRow>
            {slaTargets.map(({ name, label, isRequired }) => (
              <Field key={name} name={name} label={`${label} within`} required={isRequired}>
                <DurationInput label={`${label} within`} />
              </Field>
            ))}
          </FieldRow>
          <SlaScopeFields contract_id={contract_id} />
          <Field name="description" label="When it applies">
            <Input.TextArea rows={2} />
          </Field>
          <Field name="active" label="Active" checkbox />
        </ApiForm>
      </Section>
    </SplitLayout>
  );
}
