import './forms.css';
import type { LookupEndpoint, LookupQuery, Option } from '@precinct/shared-api';
import { call, useApi } from '@precinct/shared-auth';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { type CSSProperties, type ReactElement, useState } from 'react';
import type { Control } from './inputs';
import { useDebounced } from './use-debounced';

const LOAD_MORE_WITHIN_PX = 120;

interface PickerProps<Item extends Option, Params> extends Control<number> {
  lookup: LookupEndpoint<Item, Params>;
  /** Null while it depends on a choice that has not been made. */
  params: NoInfer<Params> | null;
  placeholder?: string;
  /** What to say when there is nothing to choose from. */
  empty?: string;
  allowClear?: boolean;
  style?: CSSProperties;
  /** The whole row, for a form that needs more than its id. */
  onPick?: (item: Item | undefined) => void;
}

/** Chooses one record by id. It searches and pages on the server. */
export function Picker<Item extends Option, Params extends object>(
  props: PickerProps<Item, Params>,
): ReactElement {
  const {
    lookup,
    params,
    value,
    onChange,
    onPick,
    disabled,
    empty = 'Nothing to choose from',
    placeholder = 'Type to search',
    ...rest
  } = props;
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed);
  const inputFor = (query: LookupQuery): LookupQuery & Params => ({ ...(params as Params), ...query });

  const pages = useInfiniteQuery({
    queryKey: ['picker', lookup.path, params, search],
    queryFn: ({ pageParam, signal }) =>
      call(lookup, inputFor({ search: search.slice(0, 200), page: pageParam }), { signal }),
    initialPageParam: 1,
    getNextPageParam: ({ total }, loaded) =>
      loaded.flatMap(({ items }) => items).length < total ? loaded.length + 1 : undefined,
    enabled: isOpen && params !== null,
  });
  // Rows found for older text are not offered, or a quick Enter would pick the wrong one.
  const isSearching = typed !== search || pages.isLoading;
  const items = isSearching ? [] : (pages.data?.pages.flatMap((page) => page.items) ?? []);

  const [picked, setPicked] = useState<Item>();
  const named = useApi(lookup, value && picked?.id !== value && params ? inputFor({ id: value }) : null, {
    quiet: true,
  });
  const chosen = picked?.id === value ? picked : named.data?.items[0];

  function pick(id: number | undefined): void {
    const item = items.find((one) => one.id === id);
    setPicked(item);
    onChange?.(id ?? null);
    onPick?.(item);
  }

  return (
    <Select<number>
      {...rest}
      value={value ?? null}
      disabled={params === null ? true : disabled}
      placeholder={placeholder}
      loading={isOpen && isSearching}
      showSearch={{ filterOption: false, searchValue: typed, onSearch: setTyped }}
      virtual={false}
      popupMatchSelectWidth={false}
      styles={{ popup: { root: { maxWidth: 560 } } }}
      options={items.map(({ id, name, detail }) => ({ value: id, label: name, detail }))}
      labelRender={() => chosen?.name ?? '…'}
      optionRender={({ label, data }) => (
        <div className="picker-option">
          <span>{label}</span> <span className="soft">{(data as Pick<Option, 'detail'>).detail}</span>
        </div>
      )}
      notFoundContent={isSearching ? 'Searching…' : (pages.error?.message ?? (search ? 'No match' : empty))}
      onOpenChange={(open) => {
        setOpen(open);
        if (!open) setTyped('');
      }}
      onChange={pick}
      onPopupScroll={({ currentTarget: list }) => {
        const isNearEnd = list.scrollHeight - list.scrollTop - list.clientHeight < LOAD_MORE_WITHIN_PX;
        if (isNearEnd && pages.hasNextPage && !pages.isFetching) void pages.fetchNextPage();
      }}
    />
  );
}
