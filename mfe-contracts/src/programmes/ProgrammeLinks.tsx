import type { Programme } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { programmeAddress } from '../addresses';

/** Leads between a programme's details, its schedules, and what it is for. */
export function ProgrammeLinks({ programme }: { programme: Programme }): ReactNode {
  const can = useCan();
  const { pathname } = useLocation();
  const place = { contract_id: programme.contract_id, anywhere: true };
  if (!can('maintenance_schedule:read', place) || !can('client_contract_program:read', place)) return null;
  const address = programmeAddress(programme);
  const details = pathname.endsWith('schedule') ? address : pathname;
  const links = [
    ['Details', details],
    ['Schedules', `${address}/schedule`],
    [programme.equipment_group ? 'Equipment schedule' : 'Property schedule', `${address}/equipment-schedule`],
  ] as const;
  return (
    <nav className="page-subtabs" aria-label="Programme tabs">
      {links.map(([label, to]) => (
        <Link key={to} to={to} aria-current={to === pathname ? 'page' : undefined}>
          {label}
        </Link>
      ))}
    </nav>
  );
}
