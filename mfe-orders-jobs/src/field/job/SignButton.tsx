import { DialogButton, toast } from '@precinct/shared-ui';
import { Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { SignaturePad } from '../../checklists/SignaturePad';
import { FieldDialog } from './FieldDialog';

interface SignButtonProps {
  label: string;
  onSigned: (name: string, signature: File[]) => Promise<boolean>;
}

function SignDialog({ label, onSigned, onClose }: SignButtonProps & { onClose: () => void }): ReactElement {
  const [name, setName] = useState('');
  const [signature, setSignature] = useState<File[]>([]);

  async function save(): Promise<boolean> {
    if (!name.trim()) toast.warning('Give the name of the person who signs');
    else if (signature.length === 0) toast.warning('Draw the signature, or sign with the typed name');
    else return onSigned(name.trim(), signature);
    return false;
  }

  return (
    <FieldDialog
      title={label}
      okText="Save signature"
      isFilled={signature.length > 0}
      onSave={save}
      onClose={onClose}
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
    </FieldDialog>
  );
}

export function SignButton(props: SignButtonProps): ReactElement {
  return (
    <DialogButton label={props.label} icon="signature">
      {(close) => <SignDialog {...props} onClose={close} />}
    </DialogButton>
  );
}
