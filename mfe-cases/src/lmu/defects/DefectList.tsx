import { type DefectReportRow, defectReportsApi } from '@precinct/shared-api/suppliers';
import { useProfile } from '@precinct/shared-auth';
import { DeleteAction, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useLmuAddresses } from '../lmu-addresses';
import { DefectDialog } from './DefectDialog';

const columnsWith = (party: ListColumn<DefectReportRow>): ListColumn<DefectReportRow>[] => [
  { key: 'defect_number', width: 140 },
  { key: 'status', width: 104 },
  { key: 'severity', width: 112 },
  { key: 'lift_code', width: 110 },
  { key: 'finding', width: 170, grow: true },
  party,
  { key: 'found_date', width: 112 },
  { key: 'approval_request_number', width: 144 },
];

const staffColumns = columnsWith({ key: 'company_name', width: 140 });
const supplierColumns = columnsWith({ key: 'reported_by_name', width: 130 });

export default function DefectList(): ReactElement {
  const navigate = useNavigate();
  const { defects } = useLmuAddresses();
  const { is_supplier } = useProfile().organization;
  const [isReporting, setReporting] = useState(false);
  return (
    <>
      <ListScreen
        name="lmu-defect-report"
        list={defectReportsApi.list}
        export={defectReportsApi.export}
        columns={is_supplier ? supplierColumns : staffColumns}
        link={({ id }) => `${defects}/${id}`}
        empty="Report what is found wrong with a lift. A report can then become an approval request."
      >
        <NewAction
          endpoint={defectReportsApi.create}
          label="Report a defect"
          onClick={() => setReporting(true)}
        />
        <DeleteAction endpoint={defectReportsApi.delete} />
      </ListScreen>
      {isReporting && (
        <DefectDialog
          onClose={() => setReporting(false)}
          onSaved={({ id }) => void navigate(`${defects}/${id}`)}
        />
      )}
    </>
  );
}
