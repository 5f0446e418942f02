import type { DataEndpoint, InputOf } from '@precinct/shared-api';
import { ApiForm, messages, TestConnectionButton } from '@precinct/shared-ui';
import { Form } from 'antd';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';

type TestProps = ComponentProps<typeof TestConnectionButton>;

interface IntegrationFormProps<E extends DataEndpoint> {
  save: E;
  initial: Partial<InputOf<E>>;
  test: TestProps['endpoint'];
  /** Whether enough has been saved to test. */
  isSetUp: boolean;
  children: ReactNode;
}

/** An integration's settings and their test. A save empties the typed secret and the last result. */
export function IntegrationForm<E extends DataEndpoint>({
  save,
  initial,
  test,
  isSetUp,
  children,
}: IntegrationFormProps<E>): ReactElement {
  const [form] = Form.useForm();
  const [saves, setSaves] = useState(0);

  function startAfresh(): void {
    form.resetFields(['password', 'client_secret']);
    setSaves(saves + 1);
  }

  return (
    <>
      <ApiForm form={form} endpoint={save} initial={initial} success={messages.updated} onSaved={startAfresh}>
        {children}
      </ApiForm>
      <TestConnectionButton
        key={saves}
        endpoint={test}
        input={isSetUp ? {} : null}
        hint={isSetUp ? undefined : 'Save the settings first.'}
      />
    </>
  );
}
