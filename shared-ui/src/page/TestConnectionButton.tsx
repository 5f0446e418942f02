import type { DataEndpoint, field, InputOf } from '@precinct/shared-api';
import { call } from '@precinct/shared-auth';
import { Alert, Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Icon } from '../theme/Icon';

type TestEndpoint = DataEndpoint & { output: typeof field.message };

interface TestConnectionButtonProps<E extends TestEndpoint> {
  endpoint: E;
  /** Null while there is nothing to test. */
  input: InputOf<E> | null;
  /** What the test does. It gives way to the result. */
  hint?: string;
}

/** Tests an integration. The result stays beside the button, to be read and copied. */
export function TestConnectionButton<E extends TestEndpoint>({
  endpoint,
  input,
  hint = 'It uses the settings as they were last saved.',
}: TestConnectionButtonProps<E>): ReactElement {
  const [state, setState] = useState<'running' | { works: boolean; message: string }>();

  async function runTest(given: InputOf<E>): Promise<void> {
    setState('running');
    try {
      const { message } = (await call(endpoint, given, { quiet: true })) as { message: string };
      setState({ works: true, message });
    } catch (error) {
      setState({ works: false, message: error instanceof Error ? error.message : String(error) });
    }
  }

  return (
    <div className="test-connection">
      <Button
        icon={<Icon name="link" />}
        disabled={input === null}
        loading={state === 'running'}
        onClick={() => input !== null && void runTest(input)}
      >
        Test connection
      </Button>
      {typeof state === 'object' ? (
        <Alert
          showIcon
          type={state.works ? 'success' : 'error'}
          role={state.works ? 'status' : 'alert'}
          title={state.message}
        />
      ) : (
        <span className="soft">{hint}</span>
      )}
    </div>
  );
}
