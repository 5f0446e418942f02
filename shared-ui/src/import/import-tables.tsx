import { formatCount, type ImportResult } from '@precinct/shared-api';
import type { ReactElement, ReactNode } from 'react';
import type { Findings } from './use-import';

function ScrollingTable({
  title,
  headers,
  children,
}: {
  title: string;
  headers: string[];
  children: ReactNode;
}): ReactElement {
  return (
    <div>
      <h3>{title}</h3>
      <div className="import-table figures" role="region" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headers.map((header) => (
                <th key={header}>{header}</th>
              ))}
            </tr>
          </thead>
          <tbody>{children}</tbody>
        </table>
      </div>
    </div>
  );
}

export function PreviewTable({ result: { fields, preview } }: { result: ImportResult }): ReactElement {
  const matched = fields.filter(({ column }) => column !== null);
  return (
    <ScrollingTable
      title="The first rows, as they were read"
      headers={['Line', ...matched.map(({ label }) => label)]}
    >
      {preview.map(({ line, values }) => (
        <tr key={line}>
          <td className="soft">{line}</td>
          {matched.map(({ key }) => (
            <td key={key}>{values[key]}</td>
          ))}
        </tr>
      ))}
    </ScrollingTable>
  );
}

export function ProblemTable({ result: { problems, rejected } }: { result: Findings }): ReactElement | null {
  if (problems.length === 0) return null;
  const listed = new Set(problems.map(({ line }) => line)).size;
  const title =
    formatCount(rejected, ['bad row', 'bad rows']) +
    (listed < rejected ? `, of which the first ${listed}` : '');
  return (
    <ScrollingTable title={title} headers={['Line', 'Column', 'Problem']}>
      {problems.map(({ line, column, message }, index) => (
        <tr key={index}>
          <td>{line}</td>
          <td>{column}</td>
          <td className="wraps">{message}</td>
        </tr>
      ))}
    </ScrollingTable>
  );
}
