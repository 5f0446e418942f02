import type { Project } from '@precinct/shared-api/jobs';
import { Progress } from 'antd';
import type { ReactNode } from 'react';

export function ProjectProgress({ project }: { project: Project }): ReactNode {
  if (project.progress === null) return '-';
  return (
    <Progress
      aria-label={`Progress of ${project.name}`}
      size="small"
      status="normal"
      percent={Number(project.progress)}
    />
  );
}
