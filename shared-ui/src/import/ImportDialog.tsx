import { formatCount, type ImportEndpoints, type ImportResult } from '@precinct/shared-api';
import { Button, Flex } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { messages } from '../messages';
import { useDownload } from '../page/use-download';
import { Icon } from '../theme/Icon';
import { ColumnMatching } from './ColumnMatching';
import { ImportFrame } from './ImportFrame';
import { PreviewTable } from './import-tables';

const CSV = { label: 'CSV file', extensions: ['csv'], otherwise: messages.import.notCsv };
const BEFORE = ['to add', 'to update', 'unchanged', 'bad'];
const AFTER = ['added', 'updated', 'unchanged', 'skipped'];

function summary({ total, created, updated, unchanged, rejected }: ImportResult, isSaved: boolean): string {
  const parts = [created, updated, unchanged, rejected].map(
    (count, at) => `${count.toLocaleString('en')} ${(isSaved ? AFTER : BEFORE)[at]}`,
  );
  return `${formatCount(total, ['row', 'rows'])}: ${parts.join(', ')}`;
}

export interface ImportDialogProps {
  endpoints: ImportEndpoints;
  /** Null until the destination has been chosen. */
  params: object | null;
  /** What the file holds. It completes the title. */
  noun: string;
  /** Labelled controls that say where the rows go. */
  destination?: ReactNode;
  onClose: () => void;
}

export default function ImportDialog({ endpoints, noun, ...frame }: ImportDialogProps): ReactElement {
  const template = useDownload(endpoints.template);
  const intro = (
    <Flex justify="space-between" align="center" gap={16}>
      <p className="soft">
        Use the template, or any CSV file with a header row. You will see a preview before anything is saved.
      </p>
      <Button icon={<Icon name="download" />} onClick={() => void template.run({ ...frame.params })}>
        Template
      </Button>
    </Flex>
  );
  return (
    <ImportFrame
      {...frame}
      title={`Import ${noun}`}
      endpoint={endpoints.run}
      format={CSV}
      intro={intro}
      summary={summary}
    >
      {({ preview, outcome, choices, correct }) =>
        preview &&
        !outcome && (
          <>
            <ColumnMatching preview={preview} choices={choices} onChange={correct} />
            <PreviewTable result={preview} />
          </>
        )
      }
    </ImportFrame>
  );
}
