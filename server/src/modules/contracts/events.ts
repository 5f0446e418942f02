import { defineEvent } from '../../platform';

/** After assets of one contract may have moved, or gone out of use or back into it. */
export const assetsChanged = defineEvent<{ ids: number[] }>();

export const assetReplaced = defineEvent<{ id: number; replaced_by_id: number }>();
