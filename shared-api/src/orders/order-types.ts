export const orderTypes = ['Preventive', 'Corrective', 'Reactive'] as const;
export type OrderType = (typeof orderTypes)[number];
