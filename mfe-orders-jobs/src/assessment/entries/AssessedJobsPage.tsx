import type { ReactElement } from 'react';
import { AssessmentFrame } from '../AssessmentFrame';
import { AssessedList } from './AssessedList';

export default function AssessedJobsPage(): ReactElement {
  return (
    <AssessmentFrame
      title="Maintenance regime"
      subtitle="The jobs that fell due in the month, each at its programme's weight. One that is excused is left out of the score."
    >
      {(assessment) => <AssessedList source="jobs" assessment={assessment} />}
    </AssessmentFrame>
  );
}
