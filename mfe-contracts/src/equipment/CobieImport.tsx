import { type CobieResult, contractLookups, equipmentApi } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { formatCount, Icon, ImportFrame, LinesTable, Picker } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';

const WORKBOOK = {
  label: 'COBie workbook',
  extensions: ['xlsx'],
  otherwise: 'File format is incorrect. Please select a .xlsx file!',
};

function summary({ total, rejected }: CobieResult, isSaved: boolean): string {
  const rows = formatCount(total, ['row', 'rows']);
  return isSaved
    ? `${rows} read, ${rejected} skipped`
    : `${rows} read, ${rejected} bad. Nothing is saved yet.`;
}

function Parts({ result, isSaved }: { result: CobieResult | undefined; isSaved: boolean }): ReactElement {
  return (
    <LinesTable
      lines={result?.parts ?? []}
      columns={[
        { key: 'name', label: 'Part' },
        { key: 'created', label: isSaved ? 'Added' : 'To add', kind: 'number' },
        { key: 'updated', label: isSaved ? 'Updated' : 'To update', kind: 'number' },
        { key: 'unchanged', label: 'Unchanged', kind: 'number' },
      ]}
    />
  );
}

function CobieDialog({ contract_id, onClose }: { contract_id: number; onClose: () => void }): ReactElement {
  const [parent_id, setParent] = useState<number | null>(null);
  return (
    <ImportFrame
      title="Import a COBie workbook"
      endpoint={equipmentApi.importCobie}
      params={{ contract_id, parent_id: parent_id ?? undefined }}
      format={WORKBOOK}
      summary={summary}
      onClose={onClose}
      intro={
        <p className="soft">
          A building's handover file gives its floors and spaces, equipment types, brands, assets, checklists
          and programmes. You will see a preview before anything is saved.
        </p>
      }
      destination={
        <label>
          Put the building beneath
          <Picker
            allowClear
            placeholder="The top of the tree"
            lookup={contractLookups.properties}
            params={{ contract_id }}
            value={parent_id}
            onChange={setParent}
          />
        </label>
      }
    >
      {({ preview, outcome }) => <Parts result={outcome ?? preview} isSaved={outcome !== undefined} />}
    </ImportFrame>
  );
}

export function CobieImport({ contract_id }: { contract_id: number }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (!useCan()(equipmentApi.importCobie.access, { contract_id })) return null;
  return (
    <>
      <Button icon={<Icon name="import" />} onClick={() => setOpen(true)}>
        Import COBie
      </Button>
      {isOpen && <CobieDialog contract_id={contract_id} onClose={() => setOpen(false)} />}
    </>
  );
}
