import './equipment.css';
import type { Equipment } from '@precinct/shared-api/contracts';
import { formatDate, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { equipmentAddress } from '../addresses';

/** The assets that have stood in one place, latest first. */
export function ReplacementChain({ asset }: { asset: Equipment }): ReactElement {
  const { contract_id, replaced_by, replaces } = asset;
  const link = (
    { id, equipment_tag, name, replaced_on }: Equipment['replaces'][number],
    words: string,
  ): ReactElement => (
    <li key={id}>
      <Link to={equipmentAddress({ id, contract_id })}>{equipment_tag}</Link> {name}
      <p className="soft">
        {words} {formatDate(replaced_on)}
      </p>
    </li>
  );
  return (
    <Section title="Replacements">
      {replaced_by || replaces.length > 0 ? (
        <ol className="replacement-chain">
          {replaced_by && link(replaced_by, 'Took its place on')}
          <li aria-current>
            <strong>{asset.equipment_tag}</strong> {asset.name}
            <p className="soft">This asset</p>
          </li>
          {replaces.map((earlier) => link(earlier, 'Stood here until'))}
        </ol>
      ) : (
        <p className="soft">It has replaced nothing, and has not been replaced.</p>
      )}
    </Section>
  );
}
