import { droneFacilitiesApi, type DroneInspection, droneInspectionsApi } from '@precinct/shared-api/drones';
import { fieldsOf, FormDialog, messages, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(droneInspectionsApi.link);

interface LinkInspectionDialogProps {
  /** Without one, an inspection is made in Garuda. */
  inspection?: DroneInspection;
  onClose: () => void;
  onLinked?: (inspection: DroneInspection) => void;
}

export function LinkInspectionDialog({
  inspection,
  onClose,
  onLinked,
}: LinkInspectionDialogProps): ReactElement {
  const [form] = Form.useForm();
  const chosen = Form.useWatch<number | undefined>('drone_facility_id', form);
  const drone_facility_id = inspection?.drone_facility_id ?? chosen;

  return (
    <FormDialog
      form={form}
      title={inspection ? `Link ${inspection.name} to a job` : 'New inspection'}
      endpoint={droneInspectionsApi.link}
      initial={{ id: inspection?.id, drone_facility_id }}
      submitLabel={inspection ? 'Link' : 'Make it in Garuda'}
      success={inspection ? 'Successfully linked' : messages.added}
      onClose={onClose}
      onSaved={onLinked}
    >
      {!inspection && (
        <Field name="drone_facility_id" label="Facility" required>
          <Picker
            lookup={droneFacilitiesApi.search}
            params={{}}
            empty="Link a facility to a property first"
            onPick={() => form.setFieldValue('job_id', undefined)}
          />
        </Field>
      )}
      <Field
        name="job_id"
        label="Job"
        required
        hint={!inspection && "The inspection takes the job's number and dates."}
      >
        <Picker
          lookup={droneInspectionsApi.jobs}
          params={drone_facility_id ? { drone_facility_id } : null}
          empty="No job there is without an inspection"
        />
      </Field>
    </FormDialog>
  );
}
