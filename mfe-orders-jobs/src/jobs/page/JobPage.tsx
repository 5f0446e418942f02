import type { ReactElement } from 'react';
import { JobBody } from './JobBody';
import { JobFrame } from './JobFrame';

export default function JobPage(): ReactElement {
  return <JobFrame>{(job) => <JobBody job={job} />}</JobFrame>;
}
