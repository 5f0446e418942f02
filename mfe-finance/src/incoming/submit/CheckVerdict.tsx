import { formatCount } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { Findings } from '../Findings';
import type { DocumentCheck } from './use-document-check';

export function CheckVerdict({ check: { result, problem } }: { check: DocumentCheck }): ReactElement {
  if (problem) return <Alert showIcon type="error" title={problem} />;
  if (!result)
    return (
      <p className="soft">
        Each line with a quantity is checked against the order. Empty a quantity to leave its line out.
      </p>
    );

  const { findings } = result;
  if (findings.length === 0)
    return <Alert showIcon role="status" type="success" title="The check found nothing to question." />;

  const outlook = findings.some(({ is_blocking }) => is_blocking)
    ? 'It can be submitted, but a blocking finding keeps it from being accepted.'
    : 'The reviewer will see the same.';
  return (
    <>
      <Findings findings={findings} line={null} />
      <Alert
        showIcon
        role="status"
        type="warning"
        title={`The check has ${formatCount(findings.length, ['finding', 'findings'])}. ${outlook}`}
      />
    </>
  );
}
