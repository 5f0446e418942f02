import type { Utility } from '@precinct/shared-api/meters';

export const meterListAddress = (utility: Utility): string => `/v2/${utility.toLowerCase()}-meter`;
export const readingListAddress = (utility: Utility): string => `/v2/${utility.toLowerCase()}-reading-logs`;
export const meterAddress = (utility: Utility, id: number): string => `${meterListAddress(utility)}/${id}`;
