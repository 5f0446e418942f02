import type { Finding } from '@precinct/shared-api/suppliers';
import { StatusTag } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import '../lmu.css';

/** What the check says of one line, or with `null`, of the whole request. */
export function LineFindings({ findings, line }: { findings: Finding[]; line: number | null }): ReactNode {
  const own = findings.filter(({ line_number }) => line_number === line);
  if (own.length === 0) return null;
  return (
    <ul className="line-findings">
      {own.map(({ kind, message, is_blocking }) => (
        <li key={message}>
          <StatusTag status={kind} tones={{ [kind]: is_blocking ? 'danger' : 'warning' }} /> {message}
        </li>
      ))}
    </ul>
  );
}
