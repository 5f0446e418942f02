import type { Slots } from '@precinct/shared-api/federation';
import { type ComponentType, createContext, type ReactElement, useContext } from 'react';

export interface SlotHostProps {
  name: string;
  props: object;
}

/** The shell, which knows the remotes, provides the component that loads and draws their parts. */
export const SlotHostContext = createContext<ComponentType<SlotHostProps>>(() => null);

/** Shows the parts that other remotes offer to this place and that the user may see. */
export function Slot<Name extends keyof Slots>({
  name,
  props,
}: {
  name: Name;
  props: Slots[Name];
}): ReactElement {
  const Host = useContext(SlotHostContext);
  return <Host name={name} props={props} />;
}
