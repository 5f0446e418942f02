import { type ColumnLayout, columnSettingsApi } from '@precinct/shared-api/platform';
import { ApiFailure, useAction, useApi, useProfile } from '@precinct/shared-auth';
import { useMemo, useState } from 'react';
import { applyLayout, type Column, layoutOf } from './list-columns';

export interface ColumnLayoutController {
  isLoading: boolean;
  defaults: Column[];
  /** All of them, in the user's order. */
  columns: Column[];
  shown: Column[];
  /** For this visit only. */
  apply: (columns: Column[]) => void;
  /** For this user, on every computer. Saving the defaults removes their settings. */
  save: (columns: Column[]) => Promise<boolean>;
}

export function useColumnLayout(table_name: string, defaults: Column[]): ColumnLayoutController {
  const user_id = useProfile().id;
  const stored = useApi(columnSettingsApi.list, {});
  const [saving, resetting] = [useAction(columnSettingsApi.save), useAction(columnSettingsApi.reset)];
  const [applied, setApplied] = useState<string>();
  const settings =
    applied ??
    stored.data?.items.find((item) => item.table_name === table_name && item.contract_id === null)?.settings;

  const columns = useMemo(
    () => (settings ? applyLayout(defaults, JSON.parse(settings) as ColumnLayout) : defaults),
    [defaults, settings],
  );
  const shown = useMemo(() => columns.filter(({ isShown }) => isShown), [columns]);
  const textOf = (next: Column[]): string => JSON.stringify(layoutOf(next, defaults));

  return {
    isLoading: stored.isLoading,
    defaults,
    columns,
    shown,
    apply: (next) => setApplied(textOf(next)),
    async save(next) {
      const text = textOf(next);
      setApplied(text);
      const key = { user_id, table_name };
      const result = await (text === textOf(defaults)
        ? resetting.run(key)
        : saving.run({ ...key, settings: text }));
      return !(result instanceof ApiFailure);
    },
  };
}
