import { useCan } from '@precinct/shared-auth';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type Source, sourceAddress } from './source-address';

export function SourceLink({ children, ...source }: Source & { children: ReactNode }): ReactNode {
  const to = sourceAddress(useCan(), source);
  return to ? <Link to={to}>{children}</Link> : children;
}
