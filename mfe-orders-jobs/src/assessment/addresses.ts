export const ASSESSMENT = '/v2/performance-assessment';
export const SETTINGS = `${ASSESSMENT}/settings`;
export const REPORT = `${ASSESSMENT}/report`;
