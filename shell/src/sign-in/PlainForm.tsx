import './sign-in.css';
import Alert from 'antd/es/alert';
import Button from 'antd/es/button';
import Input, { type InputProps } from 'antd/es/input/Input';
import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';

interface PlainFormProps {
  submitLabel: string;
  /** Is given a reader of the fields by name. What it throws is shown above the button. */
  onSubmit: (valueOf: (name: string) => string) => Promise<unknown>;
  children: ReactNode;
}

/** A native form, which password managers understand and which costs the sign-in page little script. */
export function PlainForm({ submitLabel, onSubmit, children }: PlainFormProps): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const values = new FormData(event.currentTarget);
    setBusy(true);
    setFailure(undefined);
    try {
      await onSubmit((name) => values.get(name) as string);
    } catch (error) {
      setFailure((error as Error).message);
    } finally {
      setBusy(false);
    }
  }

  return (
    <form className="plain-form" onSubmit={(event) => void submit(event)}>
      {children}
      {failure && <Alert type="error" showIcon title={failure} />}
      <Button type="primary" size="large" htmlType="submit" loading={isBusy}>
        {submitLabel}
      </Button>
    </form>
  );
}

export function PlainField({ label, ...input }: InputProps & { label: string; name: string }): ReactElement {
  return (
    <label>
      {label}
      <Input size="large" required {...input} />
    </label>
  );
}

export function NewPasswordFields(): ReactElement {
  return (
    <>
      <PlainField label="New password" name="password" type="password" autoComplete="new-password" />
      <PlainField label="Repeat the new password" name="repeat" type="password" autoComplete="new-password" />
    </>
  );
}

export function newPasswordFrom(valueOf: (name: string) => string): string {
  if (valueOf('password') !== valueOf('repeat')) throw new Error('The two new passwords are not the same');
  return valueOf('password');
}
