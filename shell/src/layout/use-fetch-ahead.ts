import { type DOMAttributes, useRef } from 'react';
import { usePages } from '../routing/use-pages';

/** A pointer that stays for less is only passing over. */
const REST_MS = 80;

/** Gives a link the handlers that fetch its page's code while the pointer rests on it, before the click. */
export function useFetchAhead(): (pageId: string) => DOMAttributes<HTMLElement> {
  const pages = usePages();
  const timer = useRef<number>(undefined);
  // The click tries again, and reports a failure.
  const fetchCode = (pageId: string): void =>
    void pages
      .find(({ paths }) => paths[0] === pageId)
      ?.load()
      .catch(() => undefined);
  const cancel = (): void => clearTimeout(timer.current);
  return (pageId) => ({
    onPointerEnter(): void {
      timer.current = window.setTimeout(fetchCode, REST_MS, pageId);
    },
    onPointerLeave: cancel,
    onClickCapture: cancel,
  });
}
