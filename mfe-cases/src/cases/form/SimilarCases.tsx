import type { InputOf } from '@precinct/shared-api';
import { caseLookups, casesApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import { fieldsOf, formatCount, useDebounced } from '@precinct/shared-ui';
import { Form, Radio } from 'antd';
import { type ReactNode, useEffect, useMemo } from 'react';
import { CaseLine } from '../CaseLine';

const Field = fieldsOf(casesApi.create);

type Report = Partial<
  Record<'contract_id' | 'property_id' | 'service_category_id' | 'nature_feedback_id', number | null>
> &
  Partial<Record<'feedback_detail' | 'requestor_phone' | 'requestor_email', string | null>>;

function askedOf(report: Report): InputOf<typeof caseLookups.similar> | null {
  const { contract_id, property_id, requestor_phone, requestor_email } = report;
  if (!contract_id || !(property_id || requestor_phone || requestor_email)) return null;
  return {
    contract_id,
    property_id: property_id ?? undefined,
    service_category_id: report.service_category_id ?? undefined,
    nature_feedback_id: report.nature_feedback_id ?? undefined,
    feedback_detail: report.feedback_detail?.slice(0, 500),
    requestor_phone: requestor_phone?.slice(0, 40),
    requestor_email: requestor_email?.slice(0, 254),
  };
}

/** Open cases that the report in the form may repeat. Choosing one logs the new case as its duplicate. */
export function SimilarCases({ mayLink }: { mayLink: boolean }): ReactNode {
  const form = Form.useFormInstance();
  const asked = useDebounced(JSON.stringify(askedOf(Form.useWatch<Report | undefined>([], form) ?? {})));
  const { data } = useApi(caseLookups.similar, JSON.parse(asked) as ReturnType<typeof askedOf>, {
    keepPrevious: true,
    quiet: true,
  });
  const cases = useMemo(() => (asked === 'null' ? [] : (data?.items ?? [])), [asked, data]);

  useEffect(() => {
    if (!cases.some(({ id }) => id === form.getFieldValue('parent_case_id')))
      form.setFieldValue('parent_case_id', 0);
  }, [form, cases]);

  if (cases.length === 0) return null;
  return (
    <div className="similar-cases">
      <Field
        name="parent_case_id"
        label={`${formatCount(cases.length, ['open case looks', 'open cases look'])} similar`}
      >
        <Radio.Group
          vertical
          disabled={!mayLink}
          options={[
            { value: 0, label: 'This is a new fault' },
            ...cases.map((one) => ({ value: one.id, label: <CaseLine record={one} inNewTab /> })),
          ]}
        />
      </Field>
    </div>
  );
}
