import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useSection } from '../accounts/use-section';
import { DutyList } from './DutyList';
import { PersonDutyList } from './PersonDutyList';
import { TeamList } from './TeamList';

const LISTS: Partial<Record<string, () => ReactElement>> = { people: PersonDutyList, teams: TeamList };

export default function DutiesPage(): ReactElement {
  const { section, parts } = useSection();
  const page = `${section}/user-duty`;
  const Rows = LISTS[parts[1] ?? ''] ?? DutyList;
  return (
    <Page
      title="Duties and teams"
      tabs={[
        { label: 'By duty', to: page },
        { label: 'By person', to: `${page}/people` },
        { label: 'Teams', to: `${page}/teams` },
      ]}
    >
      <Rows />
    </Page>
  );
}
