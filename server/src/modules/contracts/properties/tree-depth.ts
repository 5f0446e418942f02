import { limits } from '@precinct/shared-api';

export const TOO_DEEP = `The property tree can be at most ${limits.treeDepth} levels deep`;

export function hasRoomBeneath(parentKey: string | undefined): boolean {
  return (parentKey ?? '').split('.').length <= limits.treeDepth;
}
