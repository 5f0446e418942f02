import { auditApi, type AuditEntry, type AuditTrail } from '@precinct/shared-api/platform';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useSection } from '../accounts/use-section';
import { EntryDialog } from './EntryDialog';
import { trailPages } from './trail-pages';

const when: ListColumn<AuditEntry>[] = [
  { key: 'at', width: 150 },
  { key: 'user_name', width: 140 },
];
const summary: ListColumn<AuditEntry> = { key: 'summary', width: 260, grow: true };

const ofOneKind: ListColumn<AuditEntry>[] = [
  ...when,
  { key: 'action', width: 170 },
  { key: 'record', width: 200 },
  summary,
];
const ofContracts: ListColumn<AuditEntry>[] = [
  ...when,
  { key: 'action', width: 100 },
  { key: 'record_type', width: 140 },
  { key: 'record', width: 160 },
  { key: 'contract_name', width: 150 },
  { ...summary, width: 200 },
];

const SUBTITLES: Record<AuditTrail, string> = {
  general: 'Who changed which record, with the values before and after.',
  userInfo: "Changes to users' accounts.",
  userActivities: 'Signing in and out, passwords and 2FA.',
  roles: 'Changes to roles and their permissions.',
  duties: 'Who was given which role, on which contract and where.',
};

/** Naming the parameter keeps the header's contract from hiding entries that belong to none. */
const ANY_CONTRACT = { contract_id: undefined };

export default function AuditTrailPage(): ReactElement {
  const [path] = useSection().parts;
  const trail =
    (Object.keys(trailPages) as AuditTrail[]).find((name) => trailPages[name].path === path) ?? 'general';
  const hasContracts = trail === 'general' || trail === 'duties';
  const [opened, setOpened] = useState<AuditEntry>();
  return (
    <Page title={trailPages[trail].title} subtitle={SUBTITLES[trail]}>
      <ListScreen
        key={trail}
        name={trailPages[trail].path}
        list={auditApi[trail].list}
        export={auditApi[trail].export}
        params={hasContracts ? {} : ANY_CONTRACT}
        columns={hasContracts ? ofContracts : ofOneKind}
        onOpen={setOpened}
      />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
