import { ColumnLayout, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AssessmentFrame } from '../AssessmentFrame';
import { AssessedList } from './AssessedList';
import { FeedbackForm } from './FeedbackForm';

export default function OtherSourcesPage(): ReactElement {
  return (
    <AssessmentFrame
      title="Other sources"
      subtitle="Feedback on each property, and the issues that fell due in the month."
    >
      {(assessment) => (
        <ColumnLayout>
          <Section title="Feedback" hint="Marks out of 100. One that is left empty does not count.">
            {assessment.report.properties.length > 0 ? (
              <FeedbackForm assessment={assessment} />
            ) : (
              <p className="soft">
                The scheme has no properties yet. Add their contract sums in the settings.
              </p>
            )}
          </Section>
          <Section title="Issues">
            <AssessedList embedded source="issues" assessment={assessment} />
          </Section>
        </ColumnLayout>
      )}
    </AssessmentFrame>
  );
}
