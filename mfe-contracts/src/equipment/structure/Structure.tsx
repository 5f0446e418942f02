import { type EquipmentGroup, equipmentStructureApi, MASTERS } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Facts, formatCount, Icon, Loaded, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { contractTab } from '../../addresses';
import { TreePane } from '../../trees/TreePane';
import { useBranch } from '../../trees/use-branch';
import { BrandsAndModels } from './BrandsAndModels';
import { CustomFieldList } from './CustomFieldList';
import { TypeTools } from './TypeTools';

function categoryOf(type: EquipmentGroup, types: EquipmentGroup[]): string | null {
  let holder: EquipmentGroup | undefined = type;
  while (holder && !holder.service_category) {
    const { parent_id }: EquipmentGroup = holder;
    holder = types.find(({ id }) => id === parent_id);
  }
  if (!holder) return null;
  return holder === type ? type.service_category : `${holder.service_category}, from ${holder.name}`;
}

function TypeDetail({ type, types }: { type: EquipmentGroup; types: EquipmentGroup[] }): ReactElement {
  const { id, contract_id, equipment_count } = type;
  const params = { ...(contract_id ? { contract_id } : MASTERS), equipment_group_id: id };
  return (
    <>
      <Section title={type.path}>
        <Facts
          items={{
            'Service category': categoryOf(type, types),
            Equipment: contract_id !== null && (
              <Link to={contractTab(contract_id, `equipment?type=${id}`)}>
                {formatCount(equipment_count, ['asset', 'assets'])}
              </Link>
            ),
          }}
        />
      </Section>
      <Section title="Custom fields">
        <CustomFieldList params={params} />
      </Section>
      <BrandsAndModels params={params} />
    </>
  );
}

/** A contract's tree of equipment types, or without a contract, the master one. */
export function Structure({ contract_id }: { contract_id?: number }): ReactElement {
  const [id, select] = useBranch('type');
  const query = useApi(equipmentStructureApi.list, {
    ...(contract_id ? { contract_id } : MASTERS),
    limit: -1,
  });
  const selected = query.data?.items.find((type) => type.id === id);
  return (
    <Loaded query={query}>
      {({ items: types }) => (
        <div className="with-tree">
          <TreePane
            label="Equipment types"
            top="All types"
            nodes={types}
            selected={id}
            onSelect={select}
            tools={
              <TypeTools contract_id={contract_id} types={types} selected={selected} onSelect={select} />
            }
          />
          {selected ? (
            <div className="tree-detail" key={selected.id}>
              <TypeDetail type={selected} types={types} />
            </div>
          ) : (
            <div className="notice">
              <Icon name="tree" size={24} />
              {types.length > 0
                ? 'Choose a type to see its custom fields, brands and models.'
                : `No equipment types yet. Add one${contract_id ? ', clone the master structure,' : ''} or import a CSV file.`}
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}
