import { useAddressValues } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ProgrammeFilter } from '../ProgrammeFilter';
import { type SubjectKind, SubjectList } from './SubjectList';

export function AllSubjects({ kind }: { kind: SubjectKind }): ReactElement {
  const address = useAddressValues();
  const maintenance_id = address.whole('programme');
  return (
    <SubjectList kind={kind} params={{ maintenance_id }}>
      <ProgrammeFilter
        subjects={kind}
        value={maintenance_id}
        onChange={(programme) => address.set({ programme })}
      />
    </SubjectList>
  );
}
