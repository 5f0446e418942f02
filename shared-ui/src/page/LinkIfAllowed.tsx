import type { Access } from '@precinct/shared-api';
import { type Place, useCan } from '@precinct/shared-auth';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface LinkIfAllowedProps {
  access: Access;
  place: Place;
  to: string;
  children: ReactNode;
}

/** A related record's name, which is a link only for those who may open it. */
export function LinkIfAllowed({ access, place, to, children }: LinkIfAllowedProps): ReactNode {
  return useCan()(access, place) ? <Link to={to}>{children}</Link> : children;
}
