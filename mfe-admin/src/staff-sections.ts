export const inStaffSections = (path: string): [string, ...string[]] => [
  `/settings/${path}`,
  `/v2/${path}`,
  `/case/${path}`,
];
