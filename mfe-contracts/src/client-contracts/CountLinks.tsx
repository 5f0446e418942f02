import './client-contracts.css';
import type { Permission } from '@precinct/shared-api';
import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

interface CountLinksProps {
  contract_id: number;
  items: { label: string; to: string; access: Permission; count: number | string }[];
}

/** What a contract has on each of its tabs. */
export function CountLinks({ contract_id, items }: CountLinksProps): ReactElement {
  return (
    <ul className="count-links">
      {items.map(({ label, to, access, count }) => (
        <li key={label}>
          <LinkIfAllowed access={access} place={{ contract_id, anywhere: true }} to={to}>
            {label}
          </LinkIfAllowed>
          <span className="figures">{count.toLocaleString('en')}</span>
        </li>
      ))}
    </ul>
  );
}
