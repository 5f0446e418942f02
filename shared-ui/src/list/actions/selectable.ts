import { createContext, type Dispatch, type SetStateAction, useContext, useLayoutEffect } from 'react';

/** Counts the toolbar actions that work on a selection. */
export const SelectableContext = createContext<Dispatch<SetStateAction<number>>>(() => undefined);

/** Asks the list for selection boxes, so that a user with no such action sees none. */
export function useSelectableRows(isNeeded = true): void {
  const setCount = useContext(SelectableContext);
  useLayoutEffect(() => {
    if (!isNeeded) return;
    setCount((count) => count + 1);
    return () => setCount((count) => count - 1);
  }, [isNeeded, setCount]);
}
