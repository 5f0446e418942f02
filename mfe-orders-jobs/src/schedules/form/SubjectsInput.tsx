import { subjectLookup } from '@precinct/shared-api/jobs';
import { type Control, MultiPicker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** Each name is a call of its own, and a schedule that was made from a list can have thousands. */
const NAMED = 40;

export function SubjectsInput({
  programmeId,
  value,
  onChange,
  ...control
}: Control<number[]> & { programmeId: number }): ReactElement {
  const unnamed = value?.slice(0, -NAMED) ?? [];
  return (
    <>
      <MultiPicker
        {...control}
        lookup={subjectLookup}
        params={{ maintenance_id: programmeId }}
        value={value?.slice(-NAMED)}
        onChange={(ids) =>
          onChange?.([...new Set([...unnamed.filter((id) => !ids?.includes(id)), ...(ids ?? [])])])
        }
      />
      {unnamed.length > 0 && (
        <p className="soft">
          And {unnamed.length.toLocaleString('en')} more. To remove one of those, pick it first.
        </p>
      )}
    </>
  );
}
