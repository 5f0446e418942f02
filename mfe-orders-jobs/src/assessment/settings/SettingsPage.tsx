import { type Scheme, schemesApi } from '@precinct/shared-api/assessment';
import { ColumnLayout, type ListColumn, Page, ResourceList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SchemeChoice } from '../SchemeChoice';
import { useAssessmentChoice } from '../use-assessment-choice';
import { SchemeFields } from './SchemeFields';
import { SchemeTerms } from './SchemeTerms';
import { useFollowNewScheme } from './use-follow-new-scheme';

const columns: ListColumn<Scheme>[] = [
  { key: 'supplier_contract_code', width: 140 },
  { key: 'supplier_name', width: 160, grow: true },
  { key: 'orders_weight', width: 76 },
  { key: 'jobs_weight', width: 66 },
  { key: 'issues_weight', width: 74 },
  { key: 'rc_weight', width: 94 },
  { key: 'sm_weight', width: 114 },
  { key: 'pass_score', width: 100 },
  { key: 'monthly_sum', width: 120 },
];

const USUAL = {
  orders_weight: 30,
  jobs_weight: 40,
  issues_weight: 10,
  rc_weight: 10,
  sm_weight: 10,
  pass_score: '85',
  percent_per_point: '0.5',
  max_percent: '10',
};

export default function SettingsPage(): ReactElement {
  const choice = useAssessmentChoice();
  useFollowNewScheme(choice);
  const { scheme } = choice;
  return (
    <Page title="Assessment settings">
      <ColumnLayout>
        <Section
          title="Schemes"
          hint="How each supplier contract is scored. A change leaves final months as they are."
        >
          <ResourceList
            embedded
            name="assessment-schemes"
            resource={schemesApi}
            columns={columns}
            newLabel="New scheme"
            dialogWidth={720}
            initial={USUAL}
            fields={(row) => <SchemeFields isSaved={row !== undefined} />}
            empty="Add one for each supplier contract that is assessed."
          />
        </Section>
        {scheme && (
          <>
            <div className="assessment-choices">
              <SchemeChoice choice={choice} />
            </div>
            <SchemeTerms key={scheme.id} scheme={scheme} />
          </>
        )}
      </ColumnLayout>
    </Page>
  );
}
