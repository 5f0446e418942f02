import { checklistEntriesApi, type ChecklistEntry } from '@precinct/shared-api/contracts';
import { useAction } from '@precinct/shared-auth';
import { type ReactElement, useState } from 'react';
import { describeLimits } from '../describe-limits';
import { EntryDialog } from './EntryDialog';
import { type Position, RowTools } from './RowTools';

function describeAnswer(entry: ChecklistEntry): string {
  return [
    entry.kind,
    entry.choices
      .map((choice) => (entry.failing_choices.includes(choice) ? `${choice} (fails)` : choice))
      .join(', '),
    describeLimits(entry) || entry.unit,
    !entry.required && 'optional',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function EntryRow({ entry, ...position }: Position & { entry: ChecklistEntry }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const update = useAction(checklistEntriesApi.update);
  const remove = useAction(checklistEntriesApi.delete);
  return (
    <li>
      <span className="soft figures">{position.place}</span>
      <div>
        <p>{entry.label}</p>
        <small className="soft">{describeAnswer(entry)}</small>
      </div>
      <RowTools
        {...position}
        name={entry.label}
        loss={entry.label}
        onMove={(sequence) => update.run({ ...entry, sequence })}
        onEdit={() => setEditing(true)}
        onDelete={() => remove.run({ ids: [entry.id] })}
      />
      {isEditing && (
        <EntryDialog
          checklist_group_id={entry.checklist_group_id}
          entry={entry}
          onClose={() => setEditing(false)}
        />
      )}
    </li>
  );
}
