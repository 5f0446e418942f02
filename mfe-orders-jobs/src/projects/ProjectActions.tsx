import { type Project, projectsApi } from '@precinct/shared-api/jobs';
import { FormDialog, Icon, ImportButton, messages } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { GenerateProjectDialog } from './GenerateProjectDialog';
import { ProjectFields } from './ProjectFields';

export function ProjectActions({ project }: { project: Project }): ReactElement {
  const [dialog, setDialog] = useState<'edit' | 'generate'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Button icon={<Icon name="edit" />} onClick={() => setDialog('edit')}>
        Edit
      </Button>
      <ImportButton
        label="Import jobs"
        noun="the project's jobs"
        endpoints={projectsApi.import}
        params={{ contract_id: project.contract_id, project_id: project.id }}
      />
      <Button type="primary" icon={<Icon name="job" />} onClick={() => setDialog('generate')}>
        Generate jobs
      </Button>
      {dialog === 'generate' && <GenerateProjectDialog project={project} onClose={close} />}
      {dialog === 'edit' && (
        <FormDialog
          title="Edit project"
          endpoint={projectsApi.update}
          initial={project}
          success={messages.updated}
          onClose={close}
        >
          <ProjectFields />
        </FormDialog>
      )}
    </>
  );
}
