import { useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router-dom';

export type AddressChanges = Record<string, string | number | null | undefined>;

export interface AddressValues {
  text: (name: string) => string | undefined;
  /** A positive whole number. An address may be edited by hand, so anything else counts as left out. */
  whole: (name: string) => number | undefined;
  set: (changes: AddressChanges) => void;
}

/** A screen's choices, kept in the address so that a link shares them and Back returns to them. */
export function useAddressValues(): AddressValues {
  const [address, setAddress] = useSearchParams();
  // Two changes may come before the address has followed the first.
  const pending = useRef<string[]>([]);
  useEffect(() => {
    const reached = pending.current.lastIndexOf(address.toString());
    pending.current = reached < 0 ? [] : pending.current.slice(reached + 1);
  }, [address]);
  const text = (name: string): string | undefined => address.get(name) ?? undefined;
  return {
    text,
    whole: (name) => (/^[1-9]\d{0,8}$/.test(text(name) ?? '') ? Number(text(name)) : undefined),
    set(changes) {
      const next = new URLSearchParams(pending.current.at(-1) ?? address);
      for (const [name, value] of Object.entries(changes)) {
        if (value) next.set(name, String(value));
        else next.delete(name);
      }
      pending.current.push(next.toString());
      setAddress(next, { replace: true });
    },
  };
}
