import { equals } from '@precinct/shared-api';
import type { Journal } from '@precinct/shared-api/ledger';
import { Facts, formatDate, LinkIfAllowed, listAddress } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { EXPORT_FILES, journalAddress } from '../addresses';
import { SourceLink } from '../SourceLink';

const journalLink = (id: number | null, number: string | null): ReactNode =>
  id !== null && <Link to={journalAddress({ id })}>{number}</Link>;

/** Only what came from earlier books is Posted without an export. */
const whyNoExport = ({ posting_status }: Journal): string =>
  posting_status === 'Posted' ? 'None: it came from the earlier books' : 'Not exported yet';

export function JournalFacts({ journal }: { journal: Journal }): ReactElement {
  const { contract_id, source_type, document_number, export_name } = journal;
  return (
    <Facts
      wide={['Description']}
      items={{
        Description: journal.description,
        Source: source_type,
        Document: document_number !== null && (
          <SourceLink type={source_type} id={journal.document_id} contract_id={contract_id}>
            {document_number}
          </SourceLink>
        ),
        Payee: journal.payee_name ?? false,
        Reference: journal.reference,
        'Posting date': formatDate(journal.posting_date),
        'Document date': formatDate(journal.document_date),
        Company: journal.company_name,
        Contract: journal.contract_name,
        'Transaction code': journal.txn_code ?? false,
        Export: export_name ? (
          <LinkIfAllowed
            access="navision_file_listing:read"
            place={{ contract_id }}
            to={listAddress(EXPORT_FILES, { prefix: equals(export_name) })}
          >
            {export_name}
          </LinkIfAllowed>
        ) : (
          whyNoExport(journal)
        ),
        Reverses: journalLink(journal.reverses_id, journal.reverses_number),
        'Reversed by': journalLink(journal.reversed_by_id, journal.reversed_by_number),
        'Created by': journal.created_by_name,
      }}
    />
  );
}
