import type { ListEndpoint } from '@precinct/shared-api';
import { type NamedView, namedViewsApi } from '@precinct/shared-api/platform';
import { remembered, useAction, useApi, useCan, useProfile } from '@precinct/shared-auth';
import { App, Button, Dropdown, type MenuProps } from 'antd';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Icon } from '../../theme/Icon';
import { useListContext } from '../list-context';
import { SaveViewDialog } from './SaveViewDialog';
import { defaultView, type ListView } from './list-view';
import { viewFromQuery, viewToQuery } from './view-address';

/** A list's Views menu. A view is its filter, sort, page size and columns. They are read only once one is wanted. */
export function NamedViews({
  name: table_name,
  list,
}: {
  name: string;
  list: Pick<ListEndpoint, 'columns'>;
}): ReactElement {
  const { view, change, layout } = useListContext();
  const { modal } = App.useApp();
  const profile = useProfile();
  const isSuper = useCan()('super-user');
  const [isWanted, setWanted] = useState(false);
  const [saving, setSaving] = useState<'new' | 'chosen'>();
  const memory = remembered<number>(profile.id, `list.${table_name}.named-view`);
  const [chosenId, setChosenId] = useState(memory.read);
  const { data, error } = useApi(namedViewsApi.list, isWanted || chosenId ? { table_name } : null);
  const deleting = useAction(namedViewsApi.delete);
  const query = viewToQuery({ ...view, page: 1 }).toString();
  const viewOf = (named: NamedView): ListView =>
    viewFromQuery(new URLSearchParams(named.query), list.columns);
  const chosen = data?.items.find(({ id }) => id === chosenId);
  const shown = chosen && viewToQuery(viewOf(chosen)).toString() === query ? chosen : undefined;

  // A list that opens on the view of its last visit gets that view's columns back too.
  const restoreColumns = useEffectEvent(() => shown && layout.show(shown.settings ?? undefined));
  const isRead = data !== undefined;
  useEffect(() => void restoreColumns(), [isRead]);

  function choose(id: number | undefined): void {
    memory.write(id);
    setChosenId(id);
  }

  function show(named: NamedView): void {
    change({ type: 'replace', view: viewOf(named) });
    layout.show(named.settings ?? undefined);
    choose(named.id);
  }

  function showDefault(): void {
    change({ type: 'replace', view: { ...defaultView, limit: view.limit } });
    layout.show(undefined);
    choose(undefined);
  }

  function askToDelete({ id, name, is_shared }: NamedView): void {
    modal.confirm({
      title: `Delete the view "${name}"?`,
      content: is_shared && 'Your colleagues lose it too.',
      okText: 'Delete',
      okButtonProps: { danger: true },
      onOk: () => deleting.run({ id }),
    });
  }

  const group = (label: string, isOwn: boolean): NonNullable<MenuProps['items']> => {
    const children = (data?.items ?? [])
      .filter(({ is_own }) => is_own === isOwn)
      .map((named) => ({
        key: String(named.id),
        label: named.name,
        extra: isOwn ? named.is_shared && 'Shared' : named.owner_name,
        onClick: () => show(named),
      }));
    return children.length > 0 ? [{ type: 'group', label, children }] : [];
  };

  const items: MenuProps['items'] = [
    { key: 'default', label: 'Everything', onClick: showDefault },
    ...(data ? [] : [{ key: 'waiting', disabled: true, label: error?.message ?? 'Loading…' }]),
    ...group('Your views', true),
    ...group('Shared with you', false),
    { type: 'divider' },
    { key: 'save', label: 'Save this view', onClick: () => setSaving('new') },
    ...(chosen?.is_own
      ? [{ key: 'update', label: `Update "${chosen.name}"`, onClick: () => setSaving('chosen') }]
      : []),
    ...(chosen && (chosen.is_own || isSuper)
      ? [
          {
            key: 'delete',
            danger: true,
            label: `Delete "${chosen.name}"`,
            onClick: () => askToDelete(chosen),
          },
        ]
      : []),
  ];

  return (
    <>
      <Dropdown
        trigger={['click']}
        placement="bottomRight"
        autoFocus
        menu={{ items, selectedKeys: [String(shown?.id)], style: { maxHeight: '70vh', overflowY: 'auto' } }}
        onOpenChange={() => setWanted(true)}
      >
        <Button
          className="list-views"
          title="Views"
          type="text"
          aria-label={shown ? `Views: ${shown.name}` : 'Views'}
          icon={<Icon name="view" />}
        >
          {shown?.name}
        </Button>
      </Dropdown>
      {saving && (
        <SaveViewDialog
          view={{ table_name, query, settings: layout.text }}
          own={data?.items.filter(({ is_own }) => is_own) ?? []}
          updated={saving === 'chosen' ? chosen : undefined}
          onSaved={choose}
          onClose={() => setSaving(undefined)}
        />
      )}
    </>
  );
}
