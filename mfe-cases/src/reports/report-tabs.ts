export const reportTabs = [
  { label: 'Dashboard', to: '/case/dashboard' },
  { label: 'Feedback', to: '/v2/feedback' },
  { label: 'Activity and NLT', to: '/case/nlt-report-list' },
  { label: 'Old cases', to: '/v2/case/old' },
];
