import { compareDecimals, field as fields } from '@precinct/shared-api';
import { type AnswerResult, yesNoAnswers } from '@precinct/shared-api/checklists';
import { refuse } from '../../platform';
import type { CopiedEntry } from './tables';

type Judged = Pick<CopiedEntry, 'label' | 'kind' | 'choices' | 'failing_choices' | 'min_value' | 'max_value'>;

const passIf = (isGood: boolean): AnswerResult => (isGood ? 'Pass' : 'Fail');

/** Whether an answer passes, fails or is not scored. One that does not suit its entry is refused. */
export function judgeAnswer(entry: Judged, value: string, field: string): AnswerResult | null {
  const { label, min_value, max_value, failing_choices } = entry;
  function requireOneOf(choices: readonly string[]): void {
    if (!choices.includes(value)) refuse(`"${label}" takes one of: ${choices.join(', ')}`, field);
  }
  switch (entry.kind) {
    case 'Yes/No':
      requireOneOf(yesNoAnswers);
      return value === 'N/A' ? null : passIf(value === 'Yes');
    case 'Choice':
      requireOneOf(entry.choices);
      return failing_choices.length > 0 ? passIf(!failing_choices.includes(value)) : null;
    case 'Number':
      if (!fields.signedMeasure.safeParse(value).success)
        refuse(`"${label}" takes a number with at most 3 decimals`, field);
      if (min_value === null && max_value === null) return null;
      return passIf(
        compareDecimals(value, min_value ?? value) >= 0 && compareDecimals(value, max_value ?? value) <= 0,
      );
    case 'Text':
      return null;
    default:
      return refuse(`"${label}" takes a ${entry.kind.toLowerCase()}`, field);
  }
}
