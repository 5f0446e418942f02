import { DialogButton, toast } from '@precinct/shared-ui';
import { Input, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { SignaturePad } from '../../checklists/SignaturePad';

interface SignButtonProps {
  label: string;
  onSigned: (name: string, signature: File[]) => Promise<boolean>;
}

function SignDialog({ label, onSigned, onClose }: SignButtonProps & { onClose: () => void }): ReactElement {
  const [name, setName] = useState('');
  const [signature, setSignature] = useState<File[]>([]);

  async function save(): Promise<void> {
    if (!name.trim()) return toast.warning('Give the name of the person who signs');
    if (signature.length === 0) return toast.warning('Draw the signature, or sign with the typed name');
    if (await onSigned(name.trim(), signature)) onClose();
  }

  return (
    <Modal
      open
      className="field-dialog"
      title={label}
      style={{ top: 16 }}
      mask={{ closable: false }}
      okText="Save signature"
      onOk={() => void save()}
      onCancel={onClose}
    >
      <label>
        Signer&apos;s name
        <Input
          maxLength={200}
          autoComplete="off"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <SignaturePad signer={name.trim()} onChange={(files) => setSignature(files ?? [])} />
    </Modal>
  );
}

export function SignButton(props: SignButtonProps): ReactElement {
  return (
    <DialogButton label={props.label} icon="signature">
      {(close) => <SignDialog {...props} onClose={close} />}
    </DialogButton>
  );
}
