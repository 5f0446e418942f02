import { type ColumnLayout, columnSettingsApi, defaultColumnsApi } from '@precinct/shared-api/platform';
import { ApiFailure, useAction, useApi, useProfile } from '@precinct/shared-auth';
import { useMemo, useState } from 'react';
import { applyLayout, type Column, layoutOf } from './list-columns';

export interface ColumnLayoutController {
  isLoading: boolean;
  /** Those that an administrator has set for everyone, or else the screen's own. */
  defaults: Column[];
  /** All of them, in the user's order. */
  columns: Column[];
  shown: Column[];
  /** For this visit only. */
  apply: (columns: Column[]) => void;
  /** The columns as they are now, in the form in which settings are stored. */
  text: string;
  /** Such a text's columns for this visit, or without one, the user's usual ones. */
  show: (text: string | undefined) => void;
  /** For this user, on every computer. Saving the defaults removes their settings. */
  save: (columns: Column[]) => Promise<boolean>;
  /** For everyone who has no settings of their own. `title` names the list to administrators. */
  saveAsDefault: (columns: Column[], title: string) => Promise<boolean>;
}

const arranged = (columns: Column[], settings: string | undefined): Column[] =>
  settings ? applyLayout(columns, JSON.parse(settings) as ColumnLayout) : columns;

/** The order of hidden columns makes no difference. */
function looksOf(columns: Column[], builtIn: Column[]): string {
  const { show, fields } = layoutOf(columns, builtIn);
  return JSON.stringify([show, fields.sort((a, b) => a.key.localeCompare(b.key))]);
}

export function useColumnLayout(table_name: string, builtIn: Column[]): ColumnLayoutController {
  const user_id = useProfile().id;
  const stored = useApi(columnSettingsApi.list, {});
  const [saving, resetting] = [useAction(columnSettingsApi.save), useAction(columnSettingsApi.reset)];
  const savingDefault = useAction(defaultColumnsApi.save);
  const [applied, setApplied] = useState<string>();

  const own = stored.data?.items.find(
    (item) => item.table_name === table_name && item.contract_id === null,
  )?.settings;
  const everyones = stored.data?.defaults.find((item) => item.table_name === table_name)?.settings;
  const settings = applied ?? own ?? everyones;
  const defaults = useMemo(() => arranged(builtIn, everyones), [builtIn, everyones]);
  const columns = useMemo(() => arranged(builtIn, settings), [builtIn, settings]);
  const shown = useMemo(() => columns.filter(({ isShown }) => isShown), [columns]);
  const textOf = (next: Column[]): string => JSON.stringify(layoutOf(next, builtIn));
  const key = { user_id, table_name };

  return {
    isLoading: stored.isLoading,
    defaults,
    columns,
    shown,
    apply: (next) => setApplied(textOf(next)),
    text: textOf(columns),
    show: setApplied,
    async save(next) {
      const text = textOf(next);
      setApplied(text);
      const isDefault = looksOf(next, builtIn) === looksOf(defaults, builtIn);
      const result = await (isDefault ? resetting.run(key) : saving.run({ ...key, settings: text }));
      return !(result instanceof ApiFailure);
    },
    async saveAsDefault(next, title) {
      const text = textOf(next);
      const labels = next.map((column) => ({ key: column.key, label: column.label || column.key }));
      if ((await savingDefault.run({ table_name, title, settings: text, labels })) instanceof ApiFailure)
        return false;
      setApplied(text);
      if (own) await resetting.run(key);
      return true;
    },
  };
}
