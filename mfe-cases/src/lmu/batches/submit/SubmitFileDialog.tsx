import {
  type Batch,
  batchesApi,
  batchExtensions,
  type BatchFileType,
  batchFileTypes,
} from '@precinct/shared-api/suppliers';
import { useProfile } from '@precinct/shared-auth';
import {
  ChoiceInput,
  type Control,
  FieldRow,
  fieldsOf,
  FileInput,
  FormDialog,
  Icon,
  useDownload,
} from '@precinct/shared-ui';
import { Button, Form } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ContractField } from '../../../set-up/ContractField';
import { useLmuAddresses } from '../../lmu-addresses';
import { SupplierField } from '../SupplierField';
import { fileTypeHints, holdsDocuments } from '../file-types';
import { DryRunReport } from './DryRunReport';
import { ReadingFields } from './ReadingFields';
import { type FileSubmission, useDryRun } from './use-dry-run';

const Field = fieldsOf(batchesApi.submit);

function BatchFileInput({
  type,
  value,
  onChange,
  id,
}: Control<File> & { type: BatchFileType }): ReactElement {
  const extensions = batchExtensions(type);
  const otherwise = `Choose a ${extensions.map((one) => `.${one}`).join(' or ')} file, or another file type`;
  return (
    <FileInput
      id={id}
      accept={{ extensions, otherwise }}
      value={value ? [value] : []}
      onChange={([file]) => onChange?.(file ?? null)}
    />
  );
}

function TemplateButton({ type }: { type: BatchFileType }): ReactNode {
  const { run } = useDownload(batchesApi.template);
  if (!holdsDocuments(type) && type !== 'WO Attachments (Read Content File)') return null;
  return (
    <Button
      icon={<Icon name="download" />}
      style={{ marginRight: 'auto' }}
      onClick={() => void run({ file_type: type })}
    >
      Template
    </Button>
  );
}

export function SubmitFileDialog({
  corrects,
  onClose,
}: {
  corrects?: Batch;
  onClose: () => void;
}): ReactElement {
  const navigate = useNavigate();
  const { batches } = useLmuAddresses();
  const { is_supplier } = useProfile().organization;
  const [form] = Form.useForm<FileSubmission>();

  const initial: Partial<FileSubmission> = {
    file_type: corrects?.file_type ?? 'DORJ',
    contract_id: corrects?.contract_id,
    supplier_id: corrects?.supplier_id,
    lmu_inbound_log_id: corrects?.lmu_inbound_log_id,
  };
  // A form's watch compares values as JSON, in which all files look alike.
  const [file, setFile] = useState<File | null>(null);
  const watched = Form.useWatch(({ file_import: _file, ...rest }: FileSubmission) => rest, {
    form,
    preserve: true,
  }) as Partial<FileSubmission> | undefined;
  const { contract_id, file_type = 'DORJ', ...options } = { ...initial, ...watched };
  const dryRun = useDryRun(
    file ?? undefined,
    contract_id && (is_supplier || options.supplier_id) ? { ...options, contract_id, file_type } : null,
  );

  return (
    <FormDialog
      title={corrects ? `Send a correction of ${corrects.batch_no}` : 'Submit a file'}
      width={860}
      form={form}
      endpoint={batchesApi.submit}
      initial={initial}
      submitLabel="Submit"
      success="The file was received"
      buttons={<TemplateButton type={file_type} />}
      onSaved={({ batch_id }) => void navigate(`${batches}/${batch_id}`)}
      onClose={onClose}
    >
      {!corrects && (
        <FieldRow>
          <ContractField permission="batch_submission:create" resets={['supplier_id']} />
          {!is_supplier && <SupplierField />}
          <Field name="file_type" label="File type" required>
            <ChoiceInput choices={batchFileTypes} />
          </Field>
        </FieldRow>
      )}
      <Field name="file_import" label="File" required="Choose a file" hint={fileTypeHints[file_type]}>
        <BatchFileInput type={file_type} onChange={setFile} />
      </Field>
      <DryRunReport dryRun={dryRun} type={file_type} />
      <ReadingFields result={dryRun.result} chosen={options} />
    </FormDialog>
  );
}
