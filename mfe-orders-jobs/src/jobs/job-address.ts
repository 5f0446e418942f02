export const JOBS = '/v2/job-list';
export const ALL_JOBS = `${JOBS}/all`;
export const SOFT_FM_JOBS = '/v2/job-list-soft-fm';
export const JOB_SOURCES = '/v2/job-list-dev';

export const jobAddress = ({ id }: { id: number }): string => `${JOBS}/${id}`;
export const jobSourceAddress = ({ id }: { id: number }): string => `${JOB_SOURCES}/${id}`;
