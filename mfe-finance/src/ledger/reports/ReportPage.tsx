import { contractLookups } from '@precinct/shared-api/contracts';
import { useSession } from '@precinct/shared-auth';
import { Picker, useAddressValues } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { Choice } from '../Choice';
import { CompanyPage } from '../CompanyPage';
import { DateChoice } from './DateChoice';
import type { ReportDates } from './use-report-dates';

const permission = 'general_ledger:read';

export interface ReportScope {
  company_id: number;
  contract_id?: number;
}

interface ReportPageProps {
  title: string;
  subtitle: string;
  dates: (keyof ReportDates)[];
  choices?: (scope: ReportScope) => ReactNode;
  children: (scope: ReportScope) => ReactNode;
}

/** A report's company, contract and dates, all kept in the address. Until it names a company, the header's contract counts. */
export function ReportPage({ title, subtitle, dates, choices, children }: ReportPageProps): ReactElement {
  const address = useAddressValues();
  const inHeader = useSession((session) => session.contractId) ?? undefined;
  const contract_id = address.whole('company') ? address.whole('contract') : inHeader;
  return (
    <CompanyPage
      title={title}
      subtitle={subtitle}
      permission={permission}
      choices={({ id: company_id }) => (
        <>
          <Choice label="Contract">
            <Picker
              aria-label="Contract"
              lookup={contractLookups.contracts}
              params={{ permission, company_id }}
              placeholder="All its contracts"
              allowClear
              value={contract_id}
              onChange={(contract) => address.set({ company: company_id, contract })}
            />
          </Choice>
          {choices?.({ company_id, contract_id })}
          {dates.map((name) => (
            <DateChoice key={name} name={name} />
          ))}
        </>
      )}
    >
      {({ id: company_id }) => children({ company_id, contract_id })}
    </CompanyPage>
  );
}
