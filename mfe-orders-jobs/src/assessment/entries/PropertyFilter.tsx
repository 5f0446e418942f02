import { equals } from '@precinct/shared-api';
import type { MeasuredSource, PropertyScore } from '@precinct/shared-api/assessment';
import { useListContext } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';

/** Narrows the list to one property, and says what its rows come to. */
export function PropertyFilter({
  source,
  properties,
}: {
  source: MeasuredSource;
  properties: PropertyScore[];
}): ReactElement {
  const { view, change } = useListContext();
  const chosen = properties.find(({ property_id }) => property_id === view.filter.property_id?.value);
  const metIn = (some: PropertyScore[]): string => {
    const sumOf = (key: 'met' | 'counted'): number =>
      some.reduce((sum, { sources }) => sum + sources[source][key], 0);
    return sumOf('counted') === 0
      ? 'nothing counted'
      : `${sumOf('met')} of ${sumOf('counted')} met${source === 'jobs' ? ', by weight' : ''}`;
  };
  return (
    <Select<number>
      aria-label="Show property"
      style={{ width: 380 }}
      showSearch={{ optionFilterProp: 'label' }}
      value={chosen?.property_id ?? 0}
      options={[
        { value: 0, label: `All properties: ${metIn(properties)}` },
        ...properties.map((property) => ({
          value: property.property_id,
          label: `${property.property_name}: ${metIn([property])}`,
        })),
      ]}
      onChange={(id) =>
        change({ type: 'filter', column: 'property_id', condition: id ? equals(id) : undefined })
      }
    />
  );
}
