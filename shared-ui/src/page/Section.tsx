import './page.css';
import { type ReactElement, type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: SectionProps): ReactElement {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** A detail page's two columns: nine parts for the record, and three for its timeline. */
export function SplitLayout({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="split">
      <div>{children}</div>
      <div>{aside}</div>
    </div>
  );
}
