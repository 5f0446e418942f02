import {
  contractLookups,
  equipmentApi,
  type EquipmentRow,
  equipmentStructureApi,
} from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import {
  customFieldColumns,
  DeleteAction,
  type ListColumn,
  ListScreen,
  Loaded,
  NewAction,
  Picker,
  SelectionAction,
} from '@precinct/shared-ui';
import { type ReactElement, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { contractTab, equipmentAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';
import { TreePane } from '../trees/TreePane';
import { useBranch } from '../trees/use-branch';
import { CobieImport } from './CobieImport';
import { LabelsDialog, ReportDialog } from './print-dialogs';
import { useCustomFields } from './use-custom-fields';

const commonColumns: ListColumn<EquipmentRow>[] = [
  { key: 'equipment_tag', width: 150, grow: true },
  { key: 'name', width: 180, grow: true },
  { key: 'status', width: 122 },
  { key: 'equipment_group', width: 140 },
  { key: 'property_name', width: 170, grow: true },
];

function EquipmentList({ contract_id }: { contract_id: number }): ReactElement {
  const navigate = useNavigate();
  const { search } = useLocation();
  const [type, selectType] = useBranch('type');
  const [within, selectLocation] = useBranch('within');
  const types = useApi(equipmentStructureApi.list, { contract_id, limit: -1 });
  const fields = useCustomFields(contract_id, type);
  const columns = useMemo(() => [...commonColumns, ...customFieldColumns(fields ?? [])], [fields]);

  const location = (
    <Picker
      allowClear
      aria-label="Within location"
      placeholder="All locations"
      style={{ width: '100%' }}
      lookup={contractLookups.properties}
      params={{ contract_id }}
      value={within}
      onChange={(id) => selectLocation(id ?? undefined)}
    />
  );

  return (
    <Loaded query={types}>
      {({ items }) => (
        <div className="with-tree">
          <TreePane
            label="Equipment types"
            top="All equipment"
            nodes={items}
            selected={type}
            onSelect={selectType}
            // The counts are of the whole contract, so they would disagree with one location's list.
            note={({ equipment_count }) =>
              !within && equipment_count > 0 && equipment_count.toLocaleString('en')
            }
            tools={location}
          />
          <ListScreen
            name="client-contract-equipment"
            list={equipmentApi.list}
            params={{ contract_id, within, equipment_group_id: type }}
            export={equipmentApi.export}
            import={equipmentApi.import}
            columns={columns}
            link={equipmentAddress}
            empty="Add one, import a CSV file from the Settings menu, or import a COBie workbook."
          >
            <NewAction
              endpoint={equipmentApi.create}
              label="New asset"
              onClick={() => void navigate(contractTab(contract_id, `equipment/add${search}`))}
            />
            <SelectionAction endpoint={equipmentApi.report} label="Report PDF" icon="print">
              {(selection) => <ReportDialog {...selection} />}
            </SelectionAction>
            <SelectionAction endpoint={equipmentApi.labels} label="QR labels" icon="qr-code">
              {(selection) => <LabelsDialog {...selection} />}
            </SelectionAction>
            <DeleteAction endpoint={equipmentApi.delete} />
          </ListScreen>
        </div>
      )}
    </Loaded>
  );
}

export default function EquipmentListPage(): ReactElement {
  return (
    <ContractFrame actions={({ id }) => <CobieImport contract_id={id} />}>
      {({ id }) => <EquipmentList contract_id={id} />}
    </ContractFrame>
  );
}
