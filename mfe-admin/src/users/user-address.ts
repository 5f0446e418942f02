import type { UserKind } from '@precinct/shared-api/session';

export const userAddress = (section: string, { kind, id }: { kind: UserKind; id: number }): string =>
  `${section}/users/${kind}/${id}`;
