import { type ExportQuery, formatCount } from '@precinct/shared-api';
import { Checkbox, Flex, Modal, Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import type { Column } from './columns/list-columns';
import { useListContext } from './list-context';

interface CustomExportProps {
  columns: Column[];
  initial: string[];
  onExport: (choice: Pick<ExportQuery, 'format' | 'columns'>) => void;
  onClose: () => void;
}

export function CustomExportDialog({ columns, initial, onExport, onClose }: CustomExportProps): ReactElement {
  const { total, endpoint } = useListContext();
  const [chosen, setChosen] = useState(initial);
  const [format, setFormat] = useState<ExportQuery['format']>('xlsx');
  return (
    <Modal
      open
      title="Custom export"
      okText={`Export ${formatCount(total, endpoint.noun)}`}
      okButtonProps={{ disabled: chosen.length === 0 }}
      onOk={() => onExport({ format, columns: chosen })}
      onCancel={onClose}
    >
      <Flex vertical gap={14}>
        <Checkbox.Group
          className="export-columns"
          aria-label="Columns"
          options={columns.map(({ key, label }) => ({ value: key, label }))}
          value={chosen}
          onChange={setChosen}
        />
        <Radio.Group
          aria-label="Format"
          value={format}
          onChange={({ target }) => setFormat(target.value as ExportQuery['format'])}
        >
          <Radio value="xlsx">Excel, which keeps leading zeros</Radio>
          <Radio value="csv">CSV</Radio>
        </Radio.Group>
      </Flex>
    </Modal>
  );
}
