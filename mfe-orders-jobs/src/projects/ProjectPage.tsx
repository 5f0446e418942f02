import { type JobRow, jobsApi, projectsApi, projectStatuses } from '@precinct/shared-api/jobs';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ColumnLayout,
  Facts,
  formatDate,
  LinkIfAllowed,
  type ListColumn,
  ListScreen,
  Page,
  RecordPage,
  Section,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { jobAddress } from '../jobs/job-address';
import { jobColumns } from '../jobs/list/job-columns';
import { ProjectActions } from './ProjectActions';
import { ProjectProgress } from './ProjectProgress';

const columns: ListColumn<JobRow>[] = jobColumns.filter(({ key }) => key !== 'maint_description');

export default function ProjectPage(): ReactElement {
  const can = useCan();
  return (
    <RecordPage query={useApi(projectsApi.get, { id: useRecordId() })}>
      {(project) => {
        const place = { contract_id: project.contract_id, anywhere: true };
        return (
          <Page
            title={project.name}
            subtitle={project.code}
            status={<StatusTag status={project.status} tones={projectStatuses} />}
            actions={
              can('project_listing:update', { contract_id: project.contract_id }) && (
                <ProjectActions project={project} />
              )
            }
          >
            <ColumnLayout>
              <Section title="Details">
                <Facts
                  wide={['Description']}
                  items={{
                    Contract: project.contract_name,
                    Supplier: project.supplier_name,
                    Programme: (
                      <LinkIfAllowed
                        access="maintenance_program:read"
                        place={place}
                        to={`/v2/maintenance-program/${project.maintenance_id}`}
                      >
                        {project.maint_description}
                      </LinkIfAllowed>
                    ),
                    Period: `${formatDate(project.start_date)} to ${formatDate(project.end_date)}`,
                    'Jobs done': (
                      <>
                        {project.done_count.toLocaleString('en')} of {project.job_count.toLocaleString('en')}
                        {project.job_count > 0 && <ProjectProgress project={project} />}
                      </>
                    ),
                    Description: project.description ?? false,
                  }}
                />
              </Section>
              {can('job_list:read', place) && (
                <Section title="Jobs">
                  <ListScreen
                    embedded
                    name="project-jobs"
                    list={jobsApi.list}
                    export={jobsApi.export}
                    params={{ project_id: project.id }}
                    columns={columns}
                    link={jobAddress}
                    empty="A project's jobs are generated or imported."
                  />
                </Section>
              )}
            </ColumnLayout>
          </Page>
        );
      }}
    </RecordPage>
  );
}
