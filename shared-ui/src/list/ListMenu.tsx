import type { ExportEndpoint, ExportQuery, ImportEndpoints } from '@precinct/shared-api';
import { ApiFailure, download } from '@precinct/shared-auth';
import { Button, Dropdown } from 'antd';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { Icon } from '../theme/Icon';
import { toast } from '../theme/toast';
import { CustomExportDialog } from './CustomExportDialog';
import { useListContext } from './list-context';

const ColumnSettingsDialog = lazy(() => import('./columns/ColumnSettingsDialog'));
const ImportDialog = lazy(() => import('../import/ImportDialog'));

interface ListMenuProps {
  params: object;
  exportEndpoint?: ExportEndpoint;
  otherExport?: { label: string; endpoint: ExportEndpoint };
  importEndpoints?: ImportEndpoints;
}

/** The settings menu: import, the exports and the column settings. */
export function ListMenu({
  params,
  exportEndpoint,
  otherExport,
  importEndpoints,
}: ListMenuProps): ReactElement {
  const { request, layout, endpoint } = useListContext();
  const [dialog, setDialog] = useState<'import' | 'export' | 'columns'>();
  const [isExporting, setExporting] = useState(false);
  const close = (): void => setDialog(undefined);
  const exportable = layout.columns.filter(({ origin }) => origin !== 'screen');
  const onScreen = exportable.filter(({ isShown }) => isShown).map(({ key }) => key);

  async function runExport(
    choice: Pick<ExportQuery, 'format' | 'columns'>,
    source = exportEndpoint,
  ): Promise<void> {
    if (!source) return;
    close();
    setExporting(true);
    try {
      await download(source, { ...request, ...choice });
    } catch (error) {
      if (error instanceof ApiFailure) toast.danger(error.message);
    } finally {
      setExporting(false);
    }
  }

  const items = [
    importEndpoints && { key: 'import', label: 'Import', onClick: () => setDialog('import') },
    exportEndpoint && {
      key: 'xlsx',
      label: 'Export to Excel',
      onClick: () => void runExport({ format: 'xlsx' }),
    },
    exportEndpoint && {
      key: 'csv',
      label: 'Export to CSV',
      onClick: () => void runExport({ format: 'csv' }),
    },
    otherExport && {
      key: 'other',
      label: otherExport.label,
      onClick: () => void runExport({ format: 'xlsx' }, otherExport.endpoint),
    },
    exportEndpoint && { key: 'custom', label: 'Custom export', onClick: () => setDialog('export') },
    { key: 'columns', label: 'Column Setting', onClick: () => setDialog('columns') },
  ].filter((item) => item !== undefined);

  return (
    <>
      <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
        <Button icon={<Icon name="settings" />} loading={isExporting}>
          {isExporting ? 'Exporting' : 'Settings'}
        </Button>
      </Dropdown>
      <Suspense>
        {dialog === 'columns' && <ColumnSettingsDialog onClose={close} />}
        {dialog === 'import' && importEndpoints && (
          <ImportDialog endpoints={importEndpoints} params={params} noun={endpoint.noun[1]} onClose={close} />
        )}
        {dialog === 'export' && (
          <CustomExportDialog
            columns={exportable}
            initial={onScreen}
            onExport={(choice) => void runExport(choice)}
            onClose={close}
          />
        )}
      </Suspense>
    </>
  );
}
