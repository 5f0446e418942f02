import type { OutputOf } from '@precinct/shared-api';
import { tenantsApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import { fieldsOf, formatInstant } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactNode } from 'react';

const Field = fieldsOf(tenantsApi.raise);

/** The outages that are known at the place which the form names, or else at the whole site. */
function useKnownOutages(
  site: string,
  siteLocation: number,
): OutputOf<typeof tenantsApi.location> | undefined {
  const id = Form.useWatch<number | null>('property_id', Form.useFormInstance()) ?? siteLocation;
  return useApi(tenantsApi.location, { site, id }, { quiet: true, keepPrevious: true }).data;
}

interface SiteProps {
  site: string;
  within: number;
}

export function KnownOutages({ site, within }: SiteProps): ReactNode {
  const outages = useKnownOutages(site, within)?.outages ?? [];
  if (outages.length === 0) return null;
  return (
    <section className="tenant-known" aria-label="Already known">
      <h2>Already known</h2>
      {outages.map(({ block_id, block, nature_feedback_id, nature, reported_at, time_zone, is_handled }) => (
        <p key={`${block_id} ${nature_feedback_id}`}>
          <strong>
            {nature}, at {block}.
          </strong>{' '}
          Reported on {formatInstant(reported_at, time_zone)}.{is_handled && ' We are on it.'}
        </p>
      ))}
      <p>You need not report it again. If you do, we add you to it and tell you when it is fixed.</p>
    </section>
  );
}

/** A second lift that stops is not the outage of the first. */
export function SeparateFaultField({ site, within }: SiteProps): ReactNode {
  const place = useKnownOutages(site, within);
  const nature = Form.useWatch<number | null>('nature_feedback_id', Form.useFormInstance());
  const wouldJoin = place?.outages.some(
    ({ block_id, nature_feedback_id }) => block_id === place.block_id && nature_feedback_id === nature,
  );
  return (
    wouldJoin && (
      <Field name="is_separate" label="This is another fault, not the one that is already known" checkbox />
    )
  );
}
