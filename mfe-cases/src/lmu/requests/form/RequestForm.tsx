import type { InputOf } from '@precinct/shared-api';
import { type DefectReport, type LmuRequest, lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { useProfile } from '@precinct/shared-auth';
import {
  ApiForm,
  Facts,
  FieldRow,
  fieldsOf,
  FileInput,
  messages,
  Photos,
  Section,
} from '@precinct/shared-ui';
import { Button, Form, Input } from 'antd';
import { type ReactElement, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { LiftFields, useChosenLift } from '../../LiftFields';
import { asPhotos } from '../../LiftPhotos';
import { liftFacts } from '../../lift-facts';
import { useLmuAddresses } from '../../lmu-addresses';
import { LineRows } from './LineRows';
import { BLANK_LINE, draftsOf, type LineDraft, lineInputOf } from './line-drafts';

const Field = fieldsOf(lmuRequestsApi.submitForm);
type Values = InputOf<typeof lmuRequestsApi.submitForm>;

interface RequestFormProps {
  /** The one to change. */
  request?: LmuRequest;
  /** What a new one is for. */
  defect?: DefectReport;
}

function firstValues({ request, defect }: RequestFormProps, name: string): object {
  if (request) {
    const { id, version, description, requested_name, requested_contact_no, line_items } = request;
    return {
      id,
      version,
      description,
      requested_name,
      requested_contact_no,
      line_items: draftsOf(line_items),
    };
  }
  const fromDefect = defect && {
    defect_report_id: defect.id,
    equipment_id: defect.equipment_id,
    supplier_id: defect.supplier_id,
    description: defect.finding,
  };
  return { requested_name: name, line_items: [BLANK_LINE], ...fromDefect };
}

export function RequestForm({ request, defect }: RequestFormProps): ReactElement {
  const navigate = useNavigate();
  const { requests } = useLmuAddresses();
  const { name, organization } = useProfile();
  const [form] = Form.useForm();
  const asDraft = useRef(false);

  const settled = request ?? defect;
  const chosenLift = useChosenLift(form);
  const chosenSupplier = Form.useWatch<number | undefined>('supplier_id', form);
  const place = settled ?? chosenLift;
  const supplier_id = settled?.supplier_id ?? (organization.is_supplier ? organization.id : chosenSupplier);

  // The choice holds for one valid attempt, so that a later press of Enter submits as its button says.
  async function saveDraft(): Promise<void> {
    asDraft.current = await form.validateFields().then(
      () => true,
      () => false,
    );
    form.submit();
  }

  function toInput(values: Values): Values {
    const unsubmitted = request ? undefined : 'Draft';
    const status = asDraft.current ? unsubmitted : 'Submitted';
    asDraft.current = false;
    const line_items = (values.line_items as LineDraft[]).flatMap((line) => lineInputOf(line) ?? []);
    return { ...values, line_items, status };
  }

  return (
    <ApiForm
      form={form}
      endpoint={
        (request ? lmuRequestsApi.update : lmuRequestsApi.submitForm) as typeof lmuRequestsApi.submitForm
      }
      initial={firstValues({ request, defect }, name)}
      toInput={toInput}
      buttons={
        <Button onClick={() => void saveDraft()}>
          {request?.status === 'Rejected' ? 'Save' : 'Save draft'}
        </Button>
      }
      submitLabel="Submit for approval"
      success={request ? messages.updated : messages.added}
      onSaved={({ id }) => void navigate(`${requests}/${id}`, { replace: true })}
    >
      <Section title="What and where">
        {settled ? (
          <Facts items={liftFacts(settled, organization.is_supplier)} />
        ) : (
          <LiftFields onChange={() => form.setFieldValue('line_items', [BLANK_LINE])} />
        )}
        <Field name="description" label="Work to be done" required>
          <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
        </Field>
        <FieldRow>
          <Field name="requested_name" label="Requested by" />
          <Field name="requested_contact_no" label="Contact no.">
            <Input type="tel" />
          </Field>
        </FieldRow>
      </Section>
      <Section title="Lines">
        <LineRows
          liftId={settled?.equipment_id ?? chosenLift?.id}
          requestId={request?.id}
          rates={
            place && supplier_id
              ? {
                  contract_id: place.contract_id,
                  property_id: place.property_id,
                  supplier_id,
                  order_type: 'Corrective',
                }
              : null
          }
        />
      </Section>
      <Section
        title="Photos"
        hint={defect?.photos[0] && `Those of ${defect.defect_number} go with the request.`}
      >
        <Photos photos={asPhotos(settled?.photos ?? [])} />
        <Field name="photos" label="Add photos" hint="Show the fault, and the part that is to be replaced.">
          <FileInput multiple />
        </Field>
      </Section>
    </ApiForm>
  );
}
