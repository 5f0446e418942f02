import './checklists.css';
import type { ChecklistSheet, SheetEntry } from '@precinct/shared-api/checklists';
import { formatPercent, Section } from '@precinct/shared-ui';
import { Progress } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { EntryRow } from './EntryRow';
import type { SheetOwner } from './sheet-owner';

interface ChecklistProps {
  title: string;
  sheet: ChecklistSheet;
  owner: SheetOwner;
  hint?: ReactNode;
  actions?: ReactNode;
  /** What the record adds to an entry, such as the issue that it raised. */
  extraOf?: (entry: SheetEntry) => ReactNode;
}

/** Any record's checklist. Each answer is saved by itself, so there is no Save button. */
export function Checklist({ sheet, owner, extraOf, ...section }: ChecklistProps): ReactElement {
  const { content_checklist: entries, answered, total, failed, score } = sheet;
  const groups = [...new Set(entries.map(({ group_name }) => group_name))];
  const summary = [
    `${answered} of ${total} answered`,
    failed > 0 && `${failed} failed`,
    score !== null && `Score ${formatPercent(score)}`,
  ];
  return (
    <Section {...section}>
      <div className="checklist">
        <div className="checklist-progress">
          <Progress
            aria-label={`${section.title}: answered`}
            percent={total > 0 ? Math.round((100 * answered) / total) : 0}
            strokeColor="var(--accent)"
            showInfo={false}
            size="small"
          />
          <span role="status" className="figures">
            {summary.filter(Boolean).join(' · ')}
          </span>
        </div>
        {groups.map((group) => (
          <div key={group}>
            <h3>{group}</h3>
            <ul className="entries">
              {entries
                .filter(({ group_name }) => group_name === group)
                .map((entry) => (
                  <EntryRow key={entry.id} entry={entry} owner={owner}>
                    {extraOf?.(entry)}
                  </EntryRow>
                ))}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  );
}
