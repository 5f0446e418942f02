import type { Remark } from '@precinct/shared-api/platform';
import { Icon, RemarkList, Section } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';

interface RemarksSectionProps {
  title: string;
  addLabel: string;
  remarks: Remark[];
  timeZone: string;
  canChange: boolean;
  /** The dialog that adds a remark, or changes the given one. */
  children: (editing: { remark?: Remark; onClose: () => void }) => ReactNode;
}

export function RemarksSection({ title, addLabel, children, ...list }: RemarksSectionProps): ReactElement {
  const [editing, setEditing] = useState<{ remark?: Remark }>();
  const add = (
    <Button icon={<Icon name="add" />} onClick={() => setEditing({})}>
      {addLabel}
    </Button>
  );
  return (
    <Section title={title} actions={list.canChange && add}>
      <RemarkList {...list} empty="None recorded." onEdit={(remark) => setEditing({ remark })} />
      {editing && children({ ...editing, onClose: () => setEditing(undefined) })}
    </Section>
  );
}
