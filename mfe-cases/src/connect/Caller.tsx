import { type Case, casesApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import { ColumnLayout, Loaded, Section, toast } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { CaseLine } from '../cases/CaseLine';
import { type CaseDraft, LogCaseForm } from '../cases/form/LogCaseDialog';
import type { Call } from './use-call-panel';

/** The caller's cases, and a new one that is filled in from their last. Cases open in another tab, so that the call goes on. */
export function Caller({ call: { phone } }: { call: Call }): ReactElement {
  const query = useApi(casesApi.list, phone ? { caller: phone, limit: 10 } : null);
  const [last] = query.data?.items ?? [];
  const known = last && {
    contract_id: last.contract_id,
    property_id: last.property_id,
    requestor_name: last.requestor_name,
    requestor_email: last.requestor_email,
    requestor_type_id: last.requestor_type_id,
    requestor_company_id: last.requestor_company_id,
  };
  const draft: CaseDraft = { ...known, requestor_phone: phone, avenue_of_feedback: 'Phone' };
  const [formCount, setFormCount] = useState(0);

  function logged({ case_number }: Case): void {
    toast.success(`${case_number} is logged`);
    setFormCount(formCount + 1);
  }

  return (
    <ColumnLayout>
      <Section
        title={
          phone
            ? `Call from ${last?.requestor_name ? `${last.requestor_name}, ` : ''}${phone}`
            : 'Call from a withheld number'
        }
      >
        {phone && (
          <Loaded query={query}>
            {({ items }) =>
              items.length === 0 ? (
                <p className="soft">This number has reported nothing before.</p>
              ) : (
                <ul className="case-lines">
                  {items.map((one) => (
                    <li key={one.id}>
                      <CaseLine record={one} inNewTab />
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
        )}
      </Section>
      {(!phone || !query.isPending) && (
        <Section title="New case">
          <LogCaseForm key={formCount} draft={draft} onLogged={logged} />
        </Section>
      )}
    </ColumnLayout>
  );
}
