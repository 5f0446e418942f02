import './page.css';
import { type ReactElement, type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  /** A sentence on what the section is for. */
  hint?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, hint, actions, children }: SectionProps): ReactElement {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {actions}
      </header>
      {hint && <p className="section-hint">{hint}</p>}
      {children}
    </section>
  );
}

interface SplitLayoutProps {
  aside: ReactNode;
  /** Seven parts to five, for an aside that holds a form or a table. */
  wideAside?: boolean;
  children: ReactNode;
}

/** A detail page's two columns: nine parts for the record, and three for its timeline. */
export function SplitLayout({ aside, wideAside, children }: SplitLayoutProps): ReactElement {
  return (
    <div className={wideAside ? 'split wide-aside' : 'split'}>
      <div>{children}</div>
      <div>{aside}</div>
    </div>
  );
}

/** Sections one below another. `narrow` keeps a form's lines short enough to read. */
export function ColumnLayout({ narrow, children }: { narrow?: boolean; children: ReactNode }): ReactElement {
  return <div className={narrow ? 'page-column narrow' : 'page-column'}>{children}</div>;
}
