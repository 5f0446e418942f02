/** The three times that a priority sets. Only the last is required. */
export const slaTargets = [
  { name: 'respond_minutes', label: 'Respond', isRequired: false },
  { name: 'attend_minutes', label: 'Attend', isRequired: false },
  { name: 'complete_minutes', label: 'Complete', isRequired: true },
] as const;

export type SlaTarget = (typeof slaTargets)[number]['name'];
