import type { OutputOf } from '@precinct/shared-api';
import { coveredSitesApi, nltContractsApi } from '@precinct/shared-api/cases';
import {
  FileInput,
  formatCount,
  formatNumber,
  ImportFrame,
  messages,
  useDownload,
  useImportContract,
} from '@precinct/shared-ui';
import { Button, Flex } from 'antd';
import { type ReactElement, useState } from 'react';

const CSV = { label: 'Buildings file', extensions: ['csv'], otherwise: messages.import.notCsv };

function summary(result: OutputOf<typeof coveredSitesApi.import>, isSaved: boolean): string {
  const words = isSaved
    ? ['added', 'updated', 'unchanged', 'skipped']
    : ['to add', 'to update', 'unchanged', 'bad'];
  const parts = [result.created, result.updated, result.unchanged, result.rejected].map(
    (count, at) => `${formatNumber(count)} ${words[at]}`,
  );
  return `${formatCount(result.total, ['site', 'sites'])}: ${parts.join(', ')}`;
}

export function SiteImport({ onClose }: { onClose: () => void }): ReactElement {
  const { params, picker } = useImportContract(nltContractsApi.search, 'nlt_property:create');
  const [units, setUnits] = useState<File[]>([]);
  const template = useDownload(coveredSitesApi.template);

  const title = (file: 'buildings' | 'units', text: string): ReactElement => (
    <Flex justify="space-between" align="center">
      {text}
      <Button
        type="link"
        size="small"
        aria-label={`Template for ${file}`}
        onClick={() => void template.run({ file })}
      >
        Template
      </Button>
    </Flex>
  );

  const destination = (
    <Flex vertical gap={8}>
      <p className="soft">
        The two CSV files are joined by postcode. Each building and unit becomes a location, where cases can
        be logged.
      </p>
      {picker}
      {params && (
        <>
          {title('units', 'Units file, if the buildings have units')}
          <FileInput aria-label="Units file" accept={CSV} value={units} onChange={setUnits} />
          {title('buildings', 'Buildings file')}
        </>
      )}
    </Flex>
  );

  return (
    <ImportFrame
      title="Import covered sites"
      endpoint={coveredSitesApi.import}
      params={params && { ...params, file_units: units[0] }}
      format={CSV}
      intro={null}
      destination={destination}
      summary={summary}
      onClose={onClose}
    >
      {() => null}
    </ImportFrame>
  );
}
