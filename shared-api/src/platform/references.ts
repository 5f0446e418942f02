import * as z from 'zod';
import { field, lookupEndpoint, option } from '../core';

export const referenceLists = ['cancel_reason'] as const;
export type ReferenceList = (typeof referenceLists)[number];

export const referencesApi = {
  search: lookupEndpoint('GET /api/references', {
    summary: 'Find a value of a reference table',
    row: option,
    params: z.object({ list: field.oneOf(referenceLists) }),
  }),
};
