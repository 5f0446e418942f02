import { addMonths, field, startOfMonth, wallClock } from '@precinct/shared-api';
import { type Scheme, schemesApi } from '@precinct/shared-api/assessment';
import { useApi, useProfile, useSession } from '@precinct/shared-auth';
import { useAddressValues } from '@precinct/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';

/** By user. The menu's links have no query, so this carries the choice from page to page. */
const lastChosen = new Map<number, { schemeId: number; month: string }>();

export interface AssessmentChoice {
  schemes: ReturnType<typeof useApi<typeof schemesApi.list>>;
  scheme: Scheme | undefined;
  /** Each is a month's first day. */
  month: string;
  thisMonth: string;
  choose: (changes: { scheme?: number; month?: string }) => void;
}

/** The scheme and month in the address, or else those of the page before, or the first scheme and last month. */
export function useAssessmentChoice(): AssessmentChoice {
  const address = useAddressValues();
  const { id: userId, time_zone } = useProfile();
  const inHeader = useSession((session) => session.contractId);
  const [thisMonth] = useState(() => startOfMonth(wallClock(new Date(), time_zone).date));
  const schemes = useApi(schemesApi.list, { limit: -1 });
  const all = schemes.data?.items ?? [];
  const near = all.filter(({ contract_id }) => inHeader === null || contract_id === inHeader);
  const last = lastChosen.get(userId);
  const scheme =
    all.find(({ id }) => id === address.whole('scheme')) ??
    near.find(({ id }) => id === last?.schemeId) ??
    near[0] ??
    all[0];
  const month = startOfMonth(
    field.date.safeParse(address.text('month')).data ?? last?.month ?? addMonths(thisMonth, -1),
  );

  const schemeId = scheme?.id;
  const isInAddress = address.whole('scheme') === schemeId && address.text('month') === month;
  const write = useEffectEvent(() => address.set({ scheme: schemeId, month }));
  useEffect(() => {
    if (schemeId === undefined) return;
    lastChosen.set(userId, { schemeId, month });
    if (!isInAddress) write();
  }, [userId, schemeId, month, isInAddress]);

  return { schemes, scheme, month, thisMonth, choose: address.set };
}
