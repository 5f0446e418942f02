import { type ReplacedPart, replacedPartsApi } from '@precinct/shared-api/lifts';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useMatch } from 'react-router-dom';
import { PART_LOCATIONS, REPLACED_PARTS, replacementAddress, REPLACEMENTS } from './part-address';
import { PartLocationList } from './PartLocationList';
import { ReplacementList } from './ReplacementList';

const tabs = [
  { label: 'Records', to: REPLACEMENTS },
  { label: 'Parts', to: REPLACED_PARTS },
  { label: 'Part locations', to: PART_LOCATIONS },
];

const partColumns: ListColumn<ReplacedPart>[] = [
  { key: 'replacement_number', width: 140 },
  { key: 'status', width: 104 },
  { key: 'equipment_tag', width: 120 },
  { key: 'part', width: 180, grow: true },
  { key: 'part_location', width: 124, grow: true },
  { key: 'quantity', width: 92 },
  { key: 'cost', width: 100 },
  { key: 'replacement_date', width: 110 },
  { key: 'warranty_end', width: 132 },
];

export default function ReplacementsPage(): ReactElement {
  const showsParts = useMatch(REPLACED_PARTS) !== null;
  const showsLocations = useMatch(PART_LOCATIONS) !== null;
  return (
    <Page title="Part replacements" tabs={tabs}>
      {!showsParts && !showsLocations && <ReplacementList />}
      {showsLocations && <PartLocationList />}
      {showsParts && (
        <ListScreen
          name="replaced-parts"
          list={replacedPartsApi.list}
          export={replacedPartsApi.export}
          columns={partColumns}
          link={({ replacement_id }) => replacementAddress({ id: replacement_id })}
          empty="The parts of every record are listed here. Start one under Records."
        />
      )}
    </Page>
  );
}
