export const PROJECTS = '/v2/project-listing';

export const projectAddress = ({ id }: { id: number }): string => `${PROJECTS}/${id}`;
