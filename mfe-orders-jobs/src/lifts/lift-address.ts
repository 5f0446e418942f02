export const LIFTS = '/v2/asset-management';
export const COMPLIANCE = '/v2/lift-compliance';
export const CERTIFICATES = `${COMPLIANCE}/certificates`;
