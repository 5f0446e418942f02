import type { AccessRule } from '@precinct/shared-api';
import { NewAction } from '@precinct/shared-ui';
import { type ReactElement, type ReactNode, useState } from 'react';

interface NewDocumentProps {
  endpoint: AccessRule;
  label: string;
  children: (close: () => void) => ReactNode;
}

/** A list's New button, with its dialog. */
export function NewDocument({ children, ...action }: NewDocumentProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <NewAction {...action} onClick={() => setOpen(true)} />
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
