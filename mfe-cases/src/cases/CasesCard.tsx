import { anyOf } from '@precinct/shared-api';
import { casesApi, doneCaseStatuses, openCaseStatuses } from '@precinct/shared-api/cases';
import { FiguresCard } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function CasesCard(): ReactElement {
  return (
    <FiguresCard
      title="Cases"
      list={casesApi.list}
      page="/v2/case"
      figures={[
        { label: 'New', filter: { status: anyOf(['Open', 'Assigned']) } },
        {
          label: 'Urgent and open',
          filter: { status: anyOf(openCaseStatuses), priority_name: anyOf(['Emergency', 'Urgent']) },
        },
        { label: 'To close', filter: { status: anyOf(doneCaseStatuses) } },
      ]}
      line={(row) => ({
        to: `/v2/case/${row.id}`,
        name: row.case_number,
        text: row.feedback_detail,
        end: row.priority_name,
      })}
    />
  );
}
