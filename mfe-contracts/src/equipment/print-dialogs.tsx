import type { FileEndpoint, InputOf, Selection } from '@precinct/shared-api';
import { equipmentApi } from '@precinct/shared-api/contracts';
import { fieldsOf, useDownload } from '@precinct/shared-ui';
import { Form, InputNumber, Modal, Radio } from 'antd';
import { type ReactElement, type ReactNode, useId } from 'react';

interface PrintProps {
  input: Selection;
  /** Such as "3 assets". */
  described: string;
  close: () => void;
}

interface PrintDialogProps<E extends FileEndpoint> {
  title: string;
  endpoint: E;
  selection: Selection;
  initial: InputOf<E> & object;
  onClose: () => void;
  children: ReactNode;
}

function PrintDialog<E extends FileEndpoint>({
  title,
  endpoint,
  selection,
  initial,
  onClose,
  children,
}: PrintDialogProps<E>): ReactElement {
  const name = useId();
  const { run, isRunning } = useDownload(endpoint);
  async function save(choices: object): Promise<void> {
    if (await run({ ...initial, ...selection, ...choices })) onClose();
  }
  return (
    <Modal
      open
      title={title}
      width={440}
      okText="Download"
      okButtonProps={{ htmlType: 'submit', form: name }}
      confirmLoading={isRunning}
      onCancel={onClose}
    >
      <Form
        name={name}
        layout="vertical"
        initialValues={initial}
        onFinish={(choices: object) => void save(choices)}
      >
        {children}
      </Form>
    </Modal>
  );
}

const ReportField = fieldsOf(equipmentApi.report);
const LabelsField = fieldsOf(equipmentApi.labels);

const LAYOUTS = [
  { value: 'detail', label: 'A page for each asset' },
  { value: 'summary', label: 'One table' },
];

export function ReportDialog({ input, described, close }: PrintProps): ReactElement {
  return (
    <PrintDialog
      title={`Report PDF: ${described}`}
      endpoint={equipmentApi.report}
      selection={input}
      initial={{ format_type: 'detail' }}
      onClose={close}
    >
      <ReportField name="format_type" label="Layout">
        <Radio.Group aria-label="Layout" options={LAYOUTS} />
      </ReportField>
      <ReportField name="mutil_file" label="A separate PDF for each asset, in one zip file" checkbox />
    </PrintDialog>
  );
}

export function LabelsDialog({ input, described, close }: PrintProps): ReactElement {
  return (
    <PrintDialog
      title={`QR labels: ${described}`}
      endpoint={equipmentApi.labels}
      selection={input}
      initial={{ skip: 0 }}
      onClose={close}
    >
      <p className="soft" style={{ marginBottom: 12 }}>
        For A4 sheets of 24 labels, each 70 × 37 mm. Print at actual size. Scanning a label opens its asset.
      </p>
      <LabelsField name="skip" label="Labels already used on the first sheet" required>
        <InputNumber min={0} max={23} precision={0} />
      </LabelsField>
    </PrintDialog>
  );
}
