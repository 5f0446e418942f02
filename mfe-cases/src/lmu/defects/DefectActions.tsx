import { type DefectReport, defectReportsApi } from '@precinct/shared-api/suppliers';
import { useCan } from '@precinct/shared-auth';
import { DialogButton, fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { REQUEST_FORM } from '../lmu-addresses';
import { DefectDialog } from './DefectDialog';

const Field = fieldsOf(defectReportsApi.setStatus);

export function DefectActions({ defect }: { defect: DefectReport }): ReactElement {
  const can = useCan();
  const navigate = useNavigate();
  const { id, status, defect_number } = defect;
  const isOpen = status === 'Open';
  const mayUpdate = can('lmu_defect_report:update', defect);
  const mayRequest = can('lmu_approval_request:create', defect) && can('lmu_approval_request:read', defect);
  const verb = isOpen ? 'Close' : 'Reopen';
  return (
    <>
      {isOpen && mayUpdate && (
        <DialogButton label="Edit" icon="edit">
          {(close) => <DefectDialog defect={defect} onClose={close} />}
        </DialogButton>
      )}
      {(isOpen || status === 'Closed') && mayUpdate && (
        <DialogButton label={`${verb} report`}>
          {(close) => (
            <FormDialog
              title={`${verb} ${defect_number}`}
              endpoint={defectReportsApi.setStatus}
              initial={{ id, status: isOpen ? 'Closed' : 'Open' }}
              submitLabel={`${verb} report`}
              success={messages.updated}
              onClose={close}
            >
              <Field
                name="remark"
                label="Reason"
                required
                hint={isOpen && 'Close a report that needs no request.'}
              >
                <Input.TextArea rows={3} />
              </Field>
            </FormDialog>
          )}
        </DialogButton>
      )}
      {isOpen && mayRequest && (
        <Button type="primary" onClick={() => void navigate(`${REQUEST_FORM}?defect=${id}`)}>
          Make a request
        </Button>
      )}
    </>
  );
}
