import type { ConnectSettings } from '@precinct/shared-api/cases';
import { type RefObject, useEffect, useState } from 'react';

export interface Call {
  id: string;
  /** Null if it is withheld. */
  phone: string | null;
}

export interface CallPanel {
  /** The last one that rang. It stays after the call ends, for the case to be finished. */
  call: Call | null;
  isOnCall: boolean;
  hasFailed: boolean;
}

function callOf(contact: connect.Contact): Call {
  const number = contact.getInitialConnection().getEndpoint().phoneNumber;
  return { id: contact.getContactId(), phone: /^\+?\d{6,20}$/.test(number ?? '') ? number : null };
}

/** Loads Amazon's library, which is large and needed nowhere else, and puts its panel in the element. */
export function useCallPanel(
  element: RefObject<HTMLElement | null>,
  { ccp_url, region, login_url }: ConnectSettings,
): CallPanel {
  const [panel, setPanel] = useState<CallPanel>({ call: null, isOnCall: false, hasFailed: false });

  useEffect(() => {
    const container = element.current;
    if (!container || !ccp_url) return;
    const update = (changes: Partial<CallPanel>): void => setPanel((before) => ({ ...before, ...changes }));
    let stage: 'loading' | 'running' | 'left' = 'loading';

    function start(): void {
      if (stage === 'left' || !container || !ccp_url) return;
      stage = 'running';
      connect.core.initCCP(container, {
        ccpUrl: ccp_url,
        region: region ?? undefined,
        loginUrl: login_url ?? undefined,
        loginPopup: true,
        loginPopupAutoClose: true,
        softphone: { allowFramedSoftphone: true },
      });
      connect.contact((contact) => {
        contact.onConnecting(() =>
          update({ isOnCall: true, ...(contact.isInbound() && { call: callOf(contact) }) }),
        );
        contact.onEnded(() => update({ isOnCall: false }));
      });
    }

    import('./amazon-connect').then(start).catch(() => update({ hasFailed: true }));
    return (): void => {
      if (stage === 'running') connect.core.terminate();
      stage = 'left';
      container.replaceChildren();
    };
  }, [element, ccp_url, region, login_url]);

  return panel;
}
