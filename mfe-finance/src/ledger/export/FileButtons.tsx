import { equals } from '@precinct/shared-api';
import { navisionApi, type NavisionFile } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { listAddress, useDownload } from '@precinct/shared-ui';
import { Button, Flex } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { LEDGER } from '../addresses';

export function FileButtons({ file }: { file: NavisionFile }): ReactElement {
  const { id, file_name, prefix, contract_id } = file;
  const { run } = useDownload(navisionApi.download);
  return (
    <Flex gap={6} align="center">
      <Button size="small" aria-label={`Download ${file_name}`} onClick={() => void run({ id })}>
        Download
      </Button>
      <Button
        size="small"
        aria-label={`Both files of ${prefix}`}
        onClick={() => void run({ id, pair: true })}
      >
        Both
      </Button>
      {useCan()('general_ledger:read', { contract_id }) && (
        <Link to={listAddress(LEDGER, { export_name: equals(prefix) })}>Entries</Link>
      )}
    </Flex>
  );
}
