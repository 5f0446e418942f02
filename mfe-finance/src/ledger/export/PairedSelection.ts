import type { NavisionFile } from '@precinct/shared-api/ledger';
import { useListContext } from '@precinct/shared-ui';
import { useEffect, useRef } from 'react';

/** Whatever is done to one file is done to its pair, so a tick or its removal is copied to the other. */
export function PairedSelection(): null {
  const { rows, selection, select } = useListContext();
  const before = useRef(selection.ids);
  useEffect(() => {
    const files = rows as NavisionFile[];
    const ids = new Set(selection.ids);
    for (const changed of files.filter(({ id }) => selection.ids.has(id) !== before.current.has(id))) {
      for (const { id } of files.filter(({ export_id }) => export_id === changed.export_id)) {
        if (selection.ids.has(changed.id)) ids.add(id);
        else ids.delete(id);
      }
    }
    before.current = ids;
    if (files.some(({ id }) => ids.has(id) !== selection.ids.has(id))) select({ ...selection, ids });
  }, [rows, selection, select]);
  return null;
}
