import type { ChecklistTemplate } from '@precinct/shared-api/contracts';
import { Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AnswerPreview } from './AnswerPreview';

export function ChecklistPreview({ checklist }: { checklist: ChecklistTemplate }): ReactElement {
  const groups = checklist.groups.filter(({ entries }) => entries.length > 0);
  return (
    <Section title="As a technician sees it" hint="Try it out. Nothing that you answer here is saved.">
      <div className="checklist-phone">
        {groups.length === 0 && <p className="notice">Entries show here as you add them.</p>}
        {groups.map(({ id, name, entries }) => (
          <div key={id}>
            <h3>{name}</h3>
            {entries.map((entry) => (
              <fieldset key={entry.id}>
                <legend>
                  {entry.label} {!entry.required && <span className="soft">(optional)</span>}
                </legend>
                {entry.hint && <p className="soft">{entry.hint}</p>}
                <AnswerPreview entry={entry} />
              </fieldset>
            ))}
          </div>
        ))}
      </div>
    </Section>
  );
}
