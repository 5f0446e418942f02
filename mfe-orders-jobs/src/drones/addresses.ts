export const DRONE_FACILITIES = '/v2/garuda-facilities-properties';
export const DRONE_INSPECTIONS = '/v2/garuda-inspections-jobs';
