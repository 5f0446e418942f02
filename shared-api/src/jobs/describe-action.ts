import type { FieldAction, FieldEntry, FieldMove } from './field-work';

export const fieldMoveLabels: Record<FieldMove, string> = {
  Started: 'Start',
  End: 'End work',
  Completed: 'Complete',
};

/** A phone's change in words, for its own list of problems and for the job's timeline. */
export function describeAction(action: FieldAction, entries: Pick<FieldEntry, 'id' | 'label'>[]): string {
  const label =
    ('entry_id' in action && entries.find(({ id }) => id === action.entry_id)?.label) || 'An entry';
  switch (action.kind) {
    case 'answer':
      return `${label}: ${action.value ?? 'cleared'}`;
    case 'picture':
      return `${label}: a picture`;
    case 'signature':
      return `Signed by ${action.name}`;
    case 'note':
      return `Action taken: ${[...action.preset_actions, action.description].filter(Boolean).join('; ') || 'photos'}`;
    case 'move':
      return `${fieldMoveLabels[action.to]} the job`;
  }
}
