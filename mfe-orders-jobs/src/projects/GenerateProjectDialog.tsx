import { contractLookups } from '@precinct/shared-api/contracts';
import { type Project, projectsApi } from '@precinct/shared-api/jobs';
import { fieldsOf, FormDialog, Picker } from '@precinct/shared-ui';
import { Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import { SubjectsInput } from '../schedules/form/SubjectsInput';
import { useGeneratedReport } from '../schedules/use-generated-report';

const Field = fieldsOf(projectsApi.generate);

const REACHES = [
  { value: 'all', label: 'All that the programme is for' },
  { value: 'within', label: 'Those within a location' },
  { value: 'chosen', label: 'Chosen ones' },
] as const;
type Reach = (typeof REACHES)[number]['value'];

export function GenerateProjectDialog({
  project,
  onClose,
}: {
  project: Project;
  onClose: () => void;
}): ReactElement {
  const [reach, setReach] = useState<Reach>('all');
  const report = useGeneratedReport();
  return (
    <FormDialog
      title={`Generate jobs: ${project.name}`}
      submitLabel="Generate jobs"
      showsProgress
      endpoint={projectsApi.generate}
      toInput={({ within, subject_ids }) => ({
        id: project.id,
        ...(reach === 'within' && { within }),
        ...(reach === 'chosen' && { subject_ids }),
      })}
      onClose={onClose}
      onSaved={(outcome) =>
        report(outcome, {
          whyNone: "Each of those has a job in the project already, or is outside the supplier's contract.",
        })
      }
    >
      <p className="soft">
        Each asset or place that has no job in the project gets one. They are shared out over its remaining
        working days.
      </p>
      <Radio.Group
        vertical
        aria-label="Make jobs for"
        style={{ margin: '12px 0' }}
        options={[...REACHES]}
        value={reach}
        onChange={({ target }) => setReach(target.value as Reach)}
      />
      {reach === 'within' && (
        <Field name="within" label="Location" required>
          <Picker lookup={contractLookups.properties} params={{ contract_id: project.contract_id }} />
        </Field>
      )}
      {reach === 'chosen' && (
        <Field name="subject_ids" label="Assets or places" required>
          <SubjectsInput programmeId={project.maintenance_id} />
        </Field>
      )}
    </FormDialog>
  );
}
