import { caseLookups, type RoutingRule, routingRulesApi } from '@precinct/shared-api/cases';
import { contractLookups, operatingHoursApi } from '@precinct/shared-api/contracts';
import { FieldRow, fieldsOf, type ListColumn, Picker, ResourceList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import type { PartProps } from './PartsPage';

const Field = fieldsOf(routingRulesApi.create);

type Limit = 'root_path' | 'service_category_name' | 'operating_hours' | 'user_name';

const orElse = (key: Limit, otherwise: string): ListColumn<RoutingRule> => ({
  key,
  width: 170,
  grow: true,
  render: (row) => row[key] ?? <span className="soft">{otherwise}</span>,
});

const columns: ListColumn<RoutingRule>[] = [
  orElse('root_path', 'Anywhere'),
  orElse('service_category_name', 'Any'),
  orElse('operating_hours', 'Always'),
  { key: 'role_name', width: 170 },
  orElse('user_name', 'Whoever has fewest cases'),
];

export function RoutingRules({ contract_id }: PartProps): ReactElement {
  const params = { contract_id };
  return (
    <Section
      title="Routing rules"
      hint="A new case takes the rule with the nearest location, then the nearest category, that has someone on duty."
    >
      <ResourceList
        embedded
        name="routing-rules"
        resource={routingRulesApi}
        params={params}
        columns={columns}
        empty="Without a rule, new cases stay Open until someone assigns them."
        initial={params}
        fields={() => (
          <>
            <FieldRow>
              <Field name="property_id" label="Location">
                <Picker
                  lookup={contractLookups.properties}
                  params={params}
                  placeholder="Anywhere"
                  allowClear
                />
              </Field>
              <Field name="service_category_id" label="Category">
                <Picker
                  lookup={contractLookups.serviceCategories}
                  params={params}
                  placeholder="Any"
                  allowClear
                />
              </Field>
            </FieldRow>
            <Field
              name="operating_hour_id"
              label="On duty"
              hint="Outside these hours the next rule is tried."
            >
              <Picker lookup={operatingHoursApi.search} params={params} placeholder="Always" allowClear />
            </Field>
            <FieldRow>
              <Field name="role_id" label="Role" required>
                <Picker lookup={routingRulesApi.roles} params={params} />
              </Field>
              <Field name="user_id" label="Person">
                <Picker
                  lookup={caseLookups.people}
                  params={params}
                  placeholder="Whoever has fewest cases"
                  allowClear
                />
              </Field>
            </FieldRow>
          </>
        )}
      />
    </Section>
  );
}
