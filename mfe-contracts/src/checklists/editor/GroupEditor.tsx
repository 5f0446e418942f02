import { checklistGroupsApi, type ChecklistTemplate } from '@precinct/shared-api/contracts';
import { useAction } from '@precinct/shared-auth';
import { formatCount, Icon, Section } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { EntryDialog } from './EntryDialog';
import { EntryRow } from './EntryRow';
import { GroupDialog } from './GroupDialog';
import { type Position, RowTools } from './RowTools';

export function GroupEditor({
  group,
  ...position
}: Position & { group: ChecklistTemplate['groups'][number] }): ReactElement {
  const { id, version, name, entries } = group;
  const { may } = position;
  const [dialog, setDialog] = useState<'rename' | 'entry'>();
  const update = useAction(checklistGroupsApi.update);
  const remove = useAction(checklistGroupsApi.deleteOne);
  const close = (): void => setDialog(undefined);
  const tools = (
    <RowTools
      {...position}
      name={name}
      loss={`${name}, with its ${formatCount(entries.length, ['entry', 'entries'])}`}
      onMove={(sequence) => update.run({ id, version, name, sequence })}
      onEdit={() => setDialog('rename')}
      onDelete={() => remove.run({ id })}
    />
  );
  return (
    <Section title={name} actions={tools}>
      {entries.length === 0 && <p className="soft">No entries yet.</p>}
      <ol className="checklist-entries">
        {entries.map((entry, index) => (
          <EntryRow key={entry.id} entry={entry} place={index + 1} count={entries.length} may={may} />
        ))}
      </ol>
      {may('create') && (
        <Button
          type="text"
          size="small"
          className="new-entry"
          icon={<Icon name="add" />}
          onClick={() => setDialog('entry')}
        >
          New entry
        </Button>
      )}
      {dialog === 'rename' && (
        <GroupDialog checklist_template_id={group.checklist_template_id} group={group} onClose={close} />
      )}
      {dialog === 'entry' && <EntryDialog checklist_group_id={id} onClose={close} />}
    </Section>
  );
}
