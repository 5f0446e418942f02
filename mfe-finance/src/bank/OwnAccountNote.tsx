import { useCan } from '@precinct/shared-auth';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

/** Says where the account that these pages work with is set. */
export function OwnAccountNote(): ReactElement {
  const name = "the company's books";
  return (
    <>
      The bank account is set in{' '}
      {useCan()('general_ledger:read') ? (
        <Link to="/v2/books" style={{ textDecoration: 'underline' }}>
          {name}
        </Link>
      ) : (
        name
      )}
      .
    </>
  );
}
