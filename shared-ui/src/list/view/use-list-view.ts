import type { ListEndpoint } from '@precinct/shared-api';
import { remembered, useProfile } from '@precinct/shared-auth';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { changeView, DEFAULT_PAGE_SIZE, type ListView, PAGE_SIZES, type ViewChange } from './list-view';
import { VIEW_PARAMETERS, viewFromQuery, viewToQuery } from './view-address';

/**
 * A list's view. With a name it lives in the address, so that a link shares it, and is remembered for the next
 * visit. Without one it lasts as long as the component.
 */
export function useListView(
  name: string | null,
  { columns, defaultLimit }: Pick<ListEndpoint, 'columns' | 'defaultLimit'>,
): [ListView, (change: ViewChange) => void] {
  const limit = PAGE_SIZES.includes(defaultLimit) ? defaultLimit : DEFAULT_PAGE_SIZE;
  const memory = remembered<string>(useProfile().id, `list.${name}`);
  const [address, setAddress] = useSearchParams();
  const [own, setOwn] = useState(() => (name === null ? '' : (memory.read() ?? '')));

  const isInAddress = name !== null && VIEW_PARAMETERS.some((parameter) => address.has(parameter));
  const view = viewFromQuery(isInAddress ? address : new URLSearchParams(own), columns, limit);
  // Two changes may come before the address has followed the first.
  const latest = useRef(view);
  const shown = viewToQuery(view, limit).toString();
  useEffect(() => {
    latest.current = viewFromQuery(new URLSearchParams(shown), columns, limit);
  }, [shown, columns, limit]);

  const others = new URLSearchParams(
    [...address].filter(([parameter]) => !VIEW_PARAMETERS.includes(parameter)),
  ).toString();
  useEffect(() => {
    if (name !== null && !isInAddress && own !== '') setAddress(`${others}&${own}`, { replace: true });
  }, [name, isInAddress, own, others, setAddress]);

  function change(viewChange: ViewChange): void {
    latest.current = changeView(latest.current, viewChange);
    const query = viewToQuery(latest.current, limit).toString();
    setOwn(query);
    if (name === null) return;
    memory.write(viewToQuery({ ...latest.current, page: 1 }, limit).toString() || undefined);
    setAddress(`${others}&${query}`, { replace: true });
  }

  return [view, change];
}
