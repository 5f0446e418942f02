import { type Mailbox, mailboxesApi } from '@precinct/shared-api/cases';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { Alert, App, Button, Flex } from 'antd';
import type { ReactElement } from 'react';
import { useMay } from '../trees/use-may';

export function CheckMailbox({
  mailbox: { id, name, contract_id },
}: {
  mailbox: Mailbox;
}): ReactElement | null {
  const { modal } = App.useApp();
  const { run, isRunning } = useAction(mailboxesApi.check);
  if (!useMay(mailboxesApi, contract_id)('update')) return null;

  async function check(): Promise<void> {
    const result = await run({ id });
    if (result instanceof ApiFailure) return;
    modal.info({
      title: `The servers of ${name}`,
      icon: null,
      content: (
        <Flex vertical gap={8}>
          {result.items.map(({ server, is_working, message }) => (
            <Alert
              key={server}
              showIcon
              type={is_working ? 'success' : 'warning'}
              title={`${server}: ${message}`}
            />
          ))}
        </Flex>
      ),
    });
  }

  return (
    <Button
      type="link"
      size="small"
      aria-label={`Check ${name}`}
      loading={isRunning}
      onClick={() => void check()}
    >
      Check
    </Button>
  );
}
