import './ledger.css';
import type { ReactElement, ReactNode } from 'react';

/** The row of choices that say what a page is about. */
export function Choices({ children }: { children: ReactNode }): ReactElement {
  return <div className="ledger-choices">{children}</div>;
}

export function Choice({
  label,
  short,
  children,
}: {
  label: string;
  short?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <label className={short ? 'short' : undefined}>
      <span>{label}</span>
      {children}
    </label>
  );
}
