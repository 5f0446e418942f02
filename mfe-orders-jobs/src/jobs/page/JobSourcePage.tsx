import { formatCount } from '@precinct/shared-api';
import { rateFlags } from '@precinct/shared-api/contracts';
import type { JobDetail, JobOrigin } from '@precinct/shared-api/jobs';
import { Facts, formatDate, Section } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { jobSourceAddress } from '../job-address';
import { JobBody } from './JobBody';
import { JobFrame } from './JobFrame';

const DAY_MS = 86_400_000;

const ORIGINS: Record<JobOrigin, string> = {
  Schedule: 'Generated from a schedule',
  Renewal: 'Made when the previous job was done',
  'One-off': 'Added as a one-off',
  Clone: 'Cloned from another job',
  Project: 'Generated from a project',
  Import: 'Imported as history',
};

function shiftOf({ planned_date, source }: JobDetail): string {
  const days = (Date.parse(planned_date) - Date.parse(source.occurrence_date)) / DAY_MS;
  if (days === 0) return 'not moved';
  return `moved ${formatCount(Math.abs(days), ['day', 'days'])} ${days > 0 ? 'later' : 'earlier'}`;
}

function rulesInWords({ rules }: JobDetail): string[] {
  const { flags, number_of_required_signature: signatures, geo_fencing_applicable_states: fenced } = rules;
  return [
    ...Object.entries(rateFlags).flatMap(([flag, words]) => (flags.includes(flag) ? words : [])),
    ...(signatures > 0
      ? [`Completing it needs ${formatCount(signatures, ['signature', 'signatures'])}`]
      : []),
    ...(fenced.length > 0 ? [`The geo-fence is checked at: ${fenced.join(', ')}`] : []),
  ];
}

const linkTo = (other: JobDetail['source']['next']): ReactNode =>
  other && (
    <>
      <Link to={jobSourceAddress(other)}>{other.job_number}</Link>
      {`\n${formatDate(other.planned_date)}`}
    </>
  );

function JobSource({ job }: { job: JobDetail }): ReactElement {
  const { source } = job;
  const rules = rulesInWords(job);
  return (
    <Section title="How this job came to be">
      <Facts
        wide={['Rules copied from the rate']}
        items={{
          Origin: ORIGINS[job.origin],
          Project: source.project_name ?? false,
          Rule: source.rule ?? false,
          [source.rule ? 'Date by the rule' : 'First planned']: formatDate(source.occurrence_date),
          'Planned date': `${formatDate(job.planned_date)}, ${shiftOf(job)}`,
          'Previous job': linkTo(source.previous),
          'Next job': linkTo(source.next),
          Rate: job.rules.sor_code,
          'Rules copied from the rate':
            rules.length > 0 ? (
              <ul className="job-rules">
                {rules.map((words) => (
                  <li key={words}>{words}</li>
                ))}
              </ul>
            ) : null,
        }}
      />
    </Section>
  );
}

export default function JobSourcePage(): ReactElement {
  return <JobFrame>{(job) => <JobBody job={job} source={<JobSource job={job} />} />}</JobFrame>;
}
