import './import.css';
import { formatCount, type ImportEndpoints, type ImportResult } from '@precinct/shared-api';
import { download } from '@precinct/shared-auth';
import { Alert, Button, Checkbox, Flex, Modal, Progress } from 'antd';
import { type ReactElement, useState } from 'react';
import { FileInput } from '../forms/FileInput';
import { useUnsavedWork } from '../forms/unsaved-work';
import { messages } from '../messages';
import { Icon } from '../theme/Icon';
import { toast } from '../theme/toast';
import { ColumnMatching } from './ColumnMatching';
import { PreviewTable, ProblemTable } from './import-tables';
import { useImport } from './use-import';

const CSV = { extensions: ['csv'], otherwise: messages.import.notCsv };

function summary(
  { total, created, updated, unchanged, rejected }: ImportResult,
  words: [string, string, string],
): string {
  const parts = [created, updated, unchanged, rejected].map(
    (count, at) => `${count.toLocaleString('en')} ${words.toSpliced(2, 0, 'unchanged')[at]}`,
  );
  return `${formatCount(total, ['row', 'rows'])}: ${parts.join(', ')}`;
}

interface ImportDialogProps {
  endpoints: ImportEndpoints;
  params: object;
  noun: string;
  onClose: () => void;
}

export default function ImportDialog({ endpoints, params, noun, onClose }: ImportDialogProps): ReactElement {
  const { file, choices, preview, progress, failure, outcome, isSaving, chooseFile, correct, save } =
    useImport(endpoints, params);
  const [skipsBadRows, setSkipsBadRows] = useState(false);
  useUnsavedWork(file !== undefined && outcome === undefined);
  const hasBadRows = preview !== undefined && preview.rejected > 0;
  const getTemplate = (): void =>
    void download(endpoints.template, params).catch((error: Error) => toast.danger(error.message));

  const buttons = (
    <Flex gap={8} align="center" justify="flex-end">
      {hasBadRows && (
        <Checkbox
          style={{ marginRight: 'auto' }}
          checked={skipsBadRows}
          onChange={({ target }) => setSkipsBadRows(target.checked)}
        >
          Skip the bad rows and import the rest
        </Checkbox>
      )}
      <Button disabled={isSaving} onClick={onClose}>
        Cancel
      </Button>
      <Button
        type="primary"
        loading={isSaving}
        disabled={progress !== undefined || (hasBadRows && !skipsBadRows)}
        onClick={() => void save(skipsBadRows)}
      >
        Import
      </Button>
    </Flex>
  );

  return (
    <Modal
      open
      title={`Import ${noun}`}
      width={preview && !outcome ? 920 : 600}
      style={{ top: 32 }}
      styles={{ body: { maxHeight: 'calc(100vh - 180px)', overflowY: 'auto' } }}
      mask={{ closable: false }}
      closable={!isSaving}
      keyboard={!isSaving}
      onCancel={onClose}
      footer={
        outcome ? (
          <Button type="primary" onClick={onClose}>
            Done
          </Button>
        ) : (
          buttons
        )
      }
    >
      {outcome ? (
        <div className="import">
          <Alert
            showIcon
            type={outcome.rejected > 0 ? 'warning' : 'success'}
            title={summary(outcome, ['added', 'updated', 'skipped'])}
          />
          <ProblemTable result={outcome} />
        </div>
      ) : (
        <div className="import">
          {!file && (
            <Flex justify="space-between" align="center" gap={16}>
              <p className="soft">
                Use the template, or any CSV file with a header row. You will see a preview before anything is
                saved.
              </p>
              <Button icon={<Icon name="download" />} onClick={getTemplate}>
                Template
              </Button>
            </Flex>
          )}
          {!isSaving && (
            <FileInput
              aria-label="CSV file"
              accept={CSV}
              value={file && [file]}
              onChange={([chosen]) => chooseFile(chosen)}
            />
          )}
          {progress && (
            <div>
              {progress.step}…
              <Progress
                aria-label={progress.step}
                status="active"
                percent={Math.floor((100 * progress.done) / progress.total)}
              />
            </div>
          )}
          {failure && <Alert showIcon type="error" title={failure} />}
          {preview && !isSaving && (
            <>
              {!progress && !failure && (
                <Alert
                  showIcon
                  type={hasBadRows ? 'warning' : 'info'}
                  title={summary(preview, ['to add', 'to update', 'bad'])}
                  description={
                    preview.notices.length > 0 &&
                    preview.notices.map((notice) => <p key={notice}>{notice}</p>)
                  }
                />
              )}
              <ProblemTable result={preview} />
              <ColumnMatching preview={preview} choices={choices} disabled={isSaving} onChange={correct} />
              <PreviewTable result={preview} />
            </>
          )}
        </div>
      )}
    </Modal>
  );
}
