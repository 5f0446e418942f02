import { equipmentApi, propertiesApi, type Property } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import { formatCount, Loaded, Section } from '@precinct/shared-ui';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { contractTab, propertyAddress } from '../addresses';

const NAMED = 12;

/** The ways down from a property: to the properties beneath it, and to its equipment. */
export function PropertyLinks({ property }: { property: Property }): ReactElement {
  const { id, contract_id } = property;
  const seesEquipment = useCan()('equipment:read', property);
  const children = useApi(propertiesApi.tree, { contract_id, parent_id: id });
  const equipment = useApi(equipmentApi.list, seesEquipment ? { contract_id, within: id, limit: 1 } : null);
  const branchOf = (tab: string): string => contractTab(contract_id, `${tab}?within=${id}`);
  return (
    <>
      <Section title="Beneath it">
        <Loaded query={children}>
          {({ items, total }) => (
            <Flex vertical gap={4} align="start">
              {items.slice(0, NAMED).map((child) => (
                <Link key={child.id} to={propertyAddress({ id: child.id, contract_id })}>
                  {child.name}
                </Link>
              ))}
              {total === 0 ? (
                <p className="soft">Nothing.</p>
              ) : (
                <Link to={branchOf('properties')} style={{ fontWeight: 550 }}>
                  List the whole branch
                </Link>
              )}
            </Flex>
          )}
        </Loaded>
      </Section>
      {seesEquipment && (
        <Section title="Equipment">
          <Loaded query={equipment}>
            {({ total }) => (
              <Link to={branchOf('equipment')}>
                {formatCount(total, equipmentApi.list.noun)} here or beneath
              </Link>
            )}
          </Loaded>
        </Section>
      )}
    </>
  );
}
