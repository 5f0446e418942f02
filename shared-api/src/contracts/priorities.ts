export const priorities = ['Emergency', 'Urgent', 'Normal', 'Low'] as const;
export type Priority = (typeof priorities)[number];
