import { type ChecklistTemplate } from '@precinct/shared-api/contracts';
import { Icon } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import type { May } from '../../trees/use-may';
import { GroupDialog } from './GroupDialog';
import { GroupEditor } from './GroupEditor';

export function ChecklistEditor({
  checklist,
  may,
}: {
  checklist: ChecklistTemplate;
  may: May;
}): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const { groups } = checklist;
  const add = may('create') && (
    <Button
      type={groups.length === 0 ? 'primary' : 'dashed'}
      icon={<Icon name="add" />}
      onClick={() => setAdding(true)}
    >
      New group
    </Button>
  );
  return (
    <>
      {groups.map((group, index) => (
        <GroupEditor key={group.id} group={group} place={index + 1} count={groups.length} may={may} />
      ))}
      {groups.length > 0 ? (
        add
      ) : (
        <div className="section">
          <div className="notice">
            Nothing to check yet. Entries stand in groups, such as Machine room or Car.
            {add}
          </div>
        </div>
      )}
      {isAdding && <GroupDialog checklist_template_id={checklist.id} onClose={() => setAdding(false)} />}
    </>
  );
}
