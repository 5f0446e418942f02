export const INSPECTIONS = '/v2/safety-inspection-checklist';
export const HALF_YEAR_INSPECTIONS = '/v2/six-monthly-safety-hazard-inspection';
export const HALF_YEAR_FINDINGS = `${HALF_YEAR_INSPECTIONS}/issues`;

export const inspectionAddress = ({ id }: { id: number }): string => `${INSPECTIONS}/${id}`;
