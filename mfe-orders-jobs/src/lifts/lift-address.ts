export const LIFTS = '/v2/asset-management';
