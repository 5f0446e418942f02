import {
  type ApprovalRequest,
  type ApprovalStep,
  requestStatuses,
  stepStatuses,
} from '@precinct/shared-api/approvals';
import { formatInstant, formatMoney, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

function deciderOf({ decided_by_name, on_behalf_of_name, is_override }: ApprovalStep): string {
  if (is_override) return `${decided_by_name}, by a super user's override`;
  return on_behalf_of_name
    ? `${decided_by_name}, standing in for ${on_behalf_of_name}`
    : (decided_by_name ?? '');
}

export function ApprovalRequestView({
  request,
  timeZone,
}: {
  request: ApprovalRequest;
  timeZone: string;
}): ReactElement {
  return (
    <div>
      <div className="approval-line">
        <strong>
          {request.label}, {formatMoney(request.amount)}
        </strong>
        <StatusTag status={request.status} tones={requestStatuses} />
      </div>
      <small className="soft">
        {request.submitted_by_name} · {formatInstant(request.submitted_at, timeZone)}
      </small>
      <small className="soft">
        {request.route_name}, version {request.route_version}
      </small>
      <ol className="approval-levels">
        {request.steps.map((step) => (
          <li key={step.id}>
            <div className="approval-line">
              <span>
                {step.sequence}. {step.role_name}
              </span>
              <StatusTag status={step.status} tones={stepStatuses} />
            </div>
            {step.remark && <p>“{step.remark}”</p>}
            <small className="soft">
              {step.decided_by_name
                ? `${deciderOf(step)} · ${formatInstant(step.decided_at, timeZone)}`
                : step.finance_limit
                  ? `Up to ${formatMoney(step.finance_limit)}`
                  : 'Any amount'}
            </small>
          </li>
        ))}
      </ol>
    </div>
  );
}
