import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { defaultColumnsApi } from '@precinct/shared-api/platform';
import { useCan } from '@precinct/shared-auth';
import { Button, Checkbox, Flex, Input, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { messages } from '../../messages';
import { Icon } from '../../theme/Icon';
import { toast } from '../../theme/toast';
import { useListContext } from '../list-context';
import { type Column, DEFAULT_WIDTH } from './list-columns';

/** Stands in the sortable list like a column. What is dragged below it is hidden. */
const DIVIDER = '(hidden)';

function Divider(): ReactElement {
  const { setNodeRef, transform, transition } = useSortable({ id: DIVIDER, disabled: { draggable: true } });
  return (
    <li
      ref={setNodeRef}
      className="column-divider"
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      Hidden: drag a column below this line, or untick it
    </li>
  );
}

function ColumnRow({
  column,
  onChange,
}: {
  column: Column;
  onChange: (changes: Partial<Column>) => void;
}): ReactElement {
  const { key, label, isShown, width } = column;
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id: key });
  return (
    <li
      ref={setNodeRef}
      className="column-row"
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <Button
        type="text"
        size="small"
        icon={<Icon name="drag" />}
        aria-label={`Move ${label}`}
        {...attributes}
        {...listeners}
      />
      <Checkbox checked={isShown} onChange={({ target }) => onChange({ isShown: target.checked })}>
        {label}
      </Checkbox>
      <Input
        size="small"
        inputMode="numeric"
        suffix="px"
        aria-label={`Width of ${label}`}
        placeholder={String(DEFAULT_WIDTH)}
        value={width || ''}
        onChange={({ target: { value } }) =>
          /^\d{0,6}$/.test(value) && onChange({ width: Number(value), grow: false })
        }
      />
    </li>
  );
}

/** What a screen reader says during a drag. dnd-kit's own words would read out the columns' keys. */
function announcementsFor(columns: Column[]): Announcements {
  const name = ({ id }: { id: string | number }): string =>
    columns.find(({ key }) => key === id)?.label ?? 'the line above the hidden columns';
  return {
    onDragStart: ({ active }) => `Picked up ${name(active)}`,
    onDragOver: ({ active, over }) =>
      over && over.id !== active.id ? `${name(active)} is over ${name(over)}` : undefined,
    onDragEnd: ({ active }) => `Dropped ${name(active)}`,
    onDragCancel: ({ active }) => `${name(active)} was not moved`,
  };
}

export default function ColumnSettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { layout, endpoint } = useListContext();
  const maySetDefault = useCan()(defaultColumnsApi.save.access);
  const [draft, setDraft] = useState(layout.columns);
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const shown = draft.filter(({ isShown }) => isShown);
  const hidden = draft.filter(({ isShown }) => !isShown);
  const order = [...shown.map(({ key }) => key), DIVIDER, ...hidden.map(({ key }) => key)];
  const finished = [...shown, ...hidden].map((column) => ({
    ...column,
    width: column.width || DEFAULT_WIDTH,
  }));

  function drop({ active, over }: DragEndEvent): void {
    if (!over) return;
    const moved = arrayMove(order, order.indexOf(String(active.id)), order.indexOf(String(over.id)));
    const place = ({ key }: Column): number => moved.indexOf(key);
    setDraft(
      draft
        .map((column) => ({ ...column, isShown: place(column) < moved.indexOf(DIVIDER) }))
        .sort((a, b) => place(a) - place(b)),
    );
  }

  async function submit(): Promise<void> {
    if (!(await layout.save(finished))) return;
    toast.success(messages.updated);
    onClose();
  }

  async function submitAsDefault(): Promise<void> {
    const title = document.querySelector('h1')?.textContent ?? endpoint.noun[1];
    if (!(await layout.saveAsDefault(finished, title))) return;
    toast.success('Everyone without columns of their own now gets these');
    onClose();
  }

  const rowOf = (column: Column): ReactElement => (
    <ColumnRow
      key={column.key}
      column={column}
      onChange={(changes) => setDraft(draft.map((one) => (one === column ? { ...one, ...changes } : one)))}
    />
  );

  return (
    <Modal open title="Column Setting" width={460} style={{ top: 48 }} footer={null} onCancel={onClose}>
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        accessibility={{ announcements: announcementsFor(draft) }}
        onDragEnd={drop}
      >
        <SortableContext items={order} strategy={verticalListSortingStrategy}>
          <ul className="column-list">
            {[...shown.map(rowOf), <Divider key={DIVIDER} />, ...hidden.map(rowOf)]}
          </ul>
        </SortableContext>
      </DndContext>
      <p className="soft">
        {shown.length === 0
          ? 'Show at least one column.'
          : 'Apply lasts until you leave this page. Submit keeps the columns for you.'}
      </p>
      <Flex gap={8} style={{ marginTop: 12 }}>
        <Button style={{ marginRight: 'auto' }} onClick={() => setDraft(layout.defaults)}>
          Reset all
        </Button>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          disabled={shown.length === 0}
          onClick={() => {
            layout.apply(finished);
            onClose();
          }}
        >
          Apply
        </Button>
        <Button type="primary" disabled={shown.length === 0} onClick={() => void submit()}>
          Submit
        </Button>
      </Flex>
      {maySetDefault && (
        <Button
          block
          style={{ marginTop: 8 }}
          disabled={shown.length === 0}
          onClick={() => void submitAsDefault()}
        >
          Save as default for everyone
        </Button>
      )}
    </Modal>
  );
}
