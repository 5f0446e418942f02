import { type Case, type EmailRow, emailsApi } from '@precinct/shared-api/cases';
import { useAction, useApi, useCan } from '@precinct/shared-auth';
import { type OpenSelection, SelectionAction, toast } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { LogCaseDialog } from '../cases/form/LogCaseDialog';
import { useCaseSection } from '../cases/use-case-section';
import { caseMessages } from '../messages';
import { useSelectedRows } from '../use-selected-rows';
import { caseFrom } from './case-from';

function NewCase({ close }: OpenSelection): ReactNode {
  const selected = useSelectedRows<EmailRow>();
  // The box refreshes while the form is open, and again once the case is logged.
  const [[first, ...others]] = useState(() =>
    selected
      .filter(({ case_id }) => case_id === null)
      .sort((a, b) => a.received_time.localeCompare(b.received_time)),
  );
  const { data: email } = useApi(emailsApi.get, first ? { id: first.id } : null);
  const linking = useAction(emailsApi.handle, { failure: caseMessages.linkFailed });
  const mayLink = useCan()('case_management:update');
  const navigate = useNavigate();
  const section = useCaseSection();

  async function finish({ id }: Case): Promise<void> {
    if (mayLink && others.length > 0) {
      const result = await linking.run({ ids: others.map((other) => other.id), to_case_id: id });
      if ('skipped' in result && result.skipped[0]) toast.warning(result.skipped[0].reason);
    }
    await navigate(`${section}/${id}`);
  }

  if (!first)
    return (
      <Modal open title="New case" footer={null} onCancel={close}>
        Each selected mail belongs to a case already.
      </Modal>
    );
  return (
    email && (
      <LogCaseDialog draft={caseFrom(email)} onClose={close} onLogged={(logged) => void finish(logged)} />
    )
  );
}

/** Starts a case from the oldest selected mail that has none, and links the other such mails to it. */
export function NewCaseAction(): ReactElement {
  return (
    <SelectionAction endpoint={emailsApi.handle} label="New case" icon="add">
      {(selection) => <NewCase {...selection} />}
    </SelectionAction>
  );
}
