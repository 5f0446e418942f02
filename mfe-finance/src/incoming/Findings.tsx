import type { Finding } from '@precinct/shared-api/suppliers';
import { StatusTag } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import './incoming.css';

/** What the check says of one line, or with `null`, of the whole document. */
export function Findings({ findings, line }: { findings: Finding[]; line: number | null }): ReactNode {
  const own = findings.filter(({ line_number }) => line_number === line);
  if (own.length === 0) return null;

  return (
    <ul className="document-findings">
      {own.map(({ kind, message, is_blocking }) => {
        const label = is_blocking ? `${kind}, blocking` : kind;
        return (
          <li key={message}>
            <StatusTag status={label} tones={{ [label]: is_blocking ? 'danger' : 'warning' }} /> {message}
          </li>
        );
      })}
    </ul>
  );
}
