import { compareDecimals, field } from '@precinct/shared-api';
import type { ApprovalLevel, ApprovalLevelInput } from '@precinct/shared-api/approvals';

export type LevelDraft = Partial<ApprovalLevelInput>;

export const draftsOf = (levels: ApprovalLevel[]): ApprovalLevelInput[] =>
  levels.map(({ role_id, finance_limit }) => ({ role_id, finance_limit }));

function isSameLimit(typed: string | null | undefined, stored: string | null): boolean {
  if (!typed || !stored) return !typed && !stored;
  const limit = field.money.safeParse(typed).data;
  return limit !== undefined && compareDecimals(limit, stored) === 0;
}

export function changesLevels(drafts: LevelDraft[], stored: ApprovalLevel[]): boolean {
  return (
    drafts.length !== stored.length ||
    stored.some(
      (level, at) =>
        drafts[at]?.role_id !== level.role_id || !isSameLimit(drafts[at].finance_limit, level.finance_limit),
    )
  );
}
