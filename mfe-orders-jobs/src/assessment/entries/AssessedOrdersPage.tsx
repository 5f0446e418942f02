import type { ReactElement } from 'react';
import { AssessmentFrame } from '../AssessmentFrame';
import { AssessedList } from './AssessedList';

export default function AssessedOrdersPage(): ReactElement {
  return (
    <AssessmentFrame
      title="Orders on time"
      subtitle="The orders that fell due in the month. One that is excused, or has damages of its own, is left out of the score."
    >
      {(assessment) => <AssessedList source="orders" assessment={assessment} />}
    </AssessmentFrame>
  );
}
