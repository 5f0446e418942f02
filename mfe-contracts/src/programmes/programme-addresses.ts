export const PROGRAMMES = '/v2/maintenance-program';
export const STANDARDS = '/v2/maintenance-standard';

export const standardAddress = ({ id }: { id: number }): string => `${STANDARDS}/${id}`;
