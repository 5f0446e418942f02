import './guide.css';
import { Page, Section } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';

const TABS = [
  { label: 'Forms', to: '/v2/demo/forms' },
  { label: 'Buttons', to: '/v2/demo/buttons' },
  { label: 'Tabs and pages', to: '/v2/demo/tabs' },
  { label: 'Icons', to: '/icons' },
];

export function GuidePage({ children }: { children: ReactNode }): ReactElement {
  return (
    <Page
      title="Guide to shared-ui"
      subtitle="The real components, as this release of the shell gives them to remotes."
      tabs={TABS}
    >
      {children}
    </Page>
  );
}

/** A working example beside the code that draws it. */
export function Example({
  title,
  code,
  children,
}: {
  title: string;
  code: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Section title={title}>
      <div className="example">
        <div>{children}</div>
        <pre>{code}</pre>
      </div>
    </Section>
  );
}
