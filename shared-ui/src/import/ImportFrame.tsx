import './import.css';
import type { DataEndpoint, OutputOf } from '@precinct/shared-api';
import { Alert, Button, Checkbox, Flex, Modal, Progress } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { FileInput } from '../forms/FileInput';
import { useUnsavedWork } from '../forms/unsaved-work';
import { ProblemTable } from './import-tables';
import { type Findings, type ImportController, useImport } from './use-import';

interface ImportFrameProps<E extends DataEndpoint> {
  title: string;
  /** It takes `file_import`, `dry_run` and `skip_bad_rows`, and answers with its findings. */
  endpoint: E;
  /** Null until the destination has been chosen. */
  params: object | null;
  format: { label: string; extensions: readonly string[]; otherwise: string };
  /** Shown until there is a file. */
  intro: ReactNode;
  /** Labelled controls that say where the rows go. */
  destination?: ReactNode;
  summary: (result: OutputOf<E>, isSaved: boolean) => string;
  /** What stands beneath the summary and the problems. */
  children: (state: ImportController<OutputOf<E>>) => ReactNode;
  onClose: () => void;
}

/** The steps of any import: choose a file, see what it would do, save it, and see what it did. */
export function ImportFrame<E extends DataEndpoint>(props: ImportFrameProps<E>): ReactElement {
  const { title, endpoint, params, format, intro, destination, summary, children, onClose } = props;
  const state = useImport<OutputOf<E> & Findings>(endpoint, params);
  const { file, preview, progress, failure, outcome, isSaving } = state;
  const [skipsBadRows, setSkipsBadRows] = useState(false);
  useUnsavedWork(file !== undefined && outcome === undefined);
  const result = outcome ?? preview;
  const hasBadRows = result !== undefined && result.rejected > 0;
  const isChoosing = !isSaving && !outcome;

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
        disabled={params === null || progress !== undefined || (hasBadRows && !skipsBadRows)}
        onClick={() => void state.save(skipsBadRows)}
      >
        Import
      </Button>
    </Flex>
  );
  const done = (
    <Button type="primary" onClick={onClose}>
      Done
    </Button>
  );

  return (
    <Modal
      open
      title={title}
      width={preview && !outcome ? 920 : 600}
      style={{ top: 32 }}
      styles={{ body: { maxHeight: 'calc(100vh - 180px)', overflowY: 'auto' } }}
      mask={{ closable: false }}
      closable={!isSaving}
      keyboard={!isSaving}
      onCancel={onClose}
      footer={outcome ? done : buttons}
    >
      <div className="import">
        {isChoosing && destination && <div className="import-destination">{destination}</div>}
        {params && !file && intro}
        {params && isChoosing && (
          <FileInput
            aria-label={format.label}
            accept={format}
            value={file && [file]}
            onChange={([chosen]) => state.chooseFile(chosen)}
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
        {result && !isSaving && (
          <>
            {!progress && !failure && (
              <Alert
                showIcon
                type={hasBadRows ? 'warning' : outcome ? 'success' : 'info'}
                title={summary(result, outcome !== undefined)}
                description={
                  result.notices.length > 0 && result.notices.map((notice) => <p key={notice}>{notice}</p>)
                }
              />
            )}
            <ProblemTable result={result} />
            {children(state)}
          </>
        )}
      </div>
    </Modal>
  );
}
