export const OPEN_ISSUES = '/v2/issue-register';
export const ALL_ISSUES = '/v2/issue-register-list';

export const issueAddress = ({ id }: { id: number }): string => `${OPEN_ISSUES}/${id}`;
