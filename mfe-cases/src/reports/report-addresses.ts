/** Each report stands in two sections, so that its tabs keep the user in the one they came from. */
export const REPORT_PATHS = {
  dashboard: ['/case/dashboard', '/v2/case/dashboard'],
  feedback: ['/case/feedback', '/v2/feedback'],
  activities: ['/case/nlt-report-list', '/v2/case/activities'],
  old: ['/case/old', '/v2/case/old'],
} as const;
