import { type Project, projectsApi } from '@precinct/shared-api/jobs';
import { DeleteAction, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useEstateWide } from '../schedules/use-estate-wide';
import { NewProjectDialog } from './NewProjectDialog';
import { projectAddress } from './project-address';
import { ProjectProgress } from './ProjectProgress';

const columns: ListColumn<Project>[] = [
  { key: 'code', width: 120 },
  { key: 'name', width: 200, grow: true },
  { key: 'status', width: 110 },
  { key: 'supplier_name', width: 170, grow: true },
  { key: 'start_date', width: 112 },
  { key: 'end_date', width: 112 },
  { key: 'job_count', width: 80 },
  { key: 'progress', width: 160, render: (project) => <ProjectProgress project={project} /> },
];

export default function ProjectListPage(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const mayCreate = useEstateWide('project_listing:create');
  const mayDelete = useEstateWide('project_listing:delete');
  return (
    <Page title="Projects">
      <ListScreen
        name="project-listing"
        list={projectsApi.list}
        export={projectsApi.export}
        columns={columns}
        link={projectAddress}
        empty="A project has a supplier carry out one programme once on many assets or places."
      >
        {mayCreate && (
          <NewAction endpoint={projectsApi.create} label="New project" onClick={() => setAdding(true)} />
        )}
        {mayDelete && <DeleteAction endpoint={projectsApi.delete} />}
      </ListScreen>
      {isAdding && <NewProjectDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
