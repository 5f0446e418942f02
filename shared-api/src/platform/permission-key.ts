import { z } from 'zod';
import { everyPermission, type Permission } from '../core';

/** As an input. Its choices are too many to list in a refusal. */
export const permissionKey = z.enum(everyPermission as [Permission], {
  error: 'Choose a permission such as order:read',
});
