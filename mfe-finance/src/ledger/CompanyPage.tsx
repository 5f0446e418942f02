import type { Option, Permission } from '@precinct/shared-api';
import { booksApi } from '@precinct/shared-api/ledger';
import { useApi, useSession } from '@precinct/shared-auth';
import { Loaded, Page, Picker, useAddressValues } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { Choice, Choices } from './Choice';

interface CompanyPageProps {
  title: string;
  subtitle?: string;
  permission: Permission;
  /** More choices, after the company. */
  choices?: (company: Option) => ReactNode;
  children: (company: Option) => ReactNode;
}

/** A page about one client company's books: the address's, or else that of the header's contract, or the first. */
export function CompanyPage({
  title,
  subtitle,
  permission,
  choices,
  children,
}: CompanyPageProps): ReactElement {
  const address = useAddressValues();
  const id = address.whole('company');
  const inHeader = useSession((session) => session.contractId) ?? undefined;
  const query = useApi(booksApi.companies, id ? { permission, id } : { permission, contract_id: inHeader });
  const company = query.data?.items[0];
  return (
    <Page title={title} subtitle={subtitle}>
      <Choices>
        <Choice label="Company">
          <Picker
            aria-label="Company"
            lookup={booksApi.companies}
            params={{ permission }}
            value={company?.id}
            onChange={(chosen) => address.set({ company: chosen, contract: null, payee: null, page: null })}
          />
        </Choice>
        {company && choices?.(company)}
      </Choices>
      <Loaded query={query}>
        {() =>
          company ? (
            children(company)
          ) : (
            <p className="notice">
              Choose a company. One is offered once it has a client contract whose books you may see.
            </p>
          )
        }
      </Loaded>
    </Page>
  );
}
