import {
  brandsApi,
  type EquipmentModel,
  modelsApi,
  type TypeBrand,
  typeBrandsApi,
} from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { type Control, fieldsOf, type ListColumn, Picker, ResourceList, Section } from '@precinct/shared-ui';
import { AutoComplete } from 'antd';
import type { ReactElement } from 'react';
import type { TypeParams } from './type-params';

const brandColumns: ListColumn<TypeBrand>[] = [
  { key: 'name', width: 240 },
  { key: 'models', width: 300, grow: true },
];
const modelColumns: ListColumn<EquipmentModel>[] = [
  { key: 'name', width: 240 },
  { key: 'brand', width: 300, grow: true },
];

const Field = fieldsOf(modelsApi.create);

/** Suggests the brands that are known, so that one is not spelt in two ways, and takes a new name too. */
function BrandNameInput(control: Control<string>): ReactElement {
  const { data } = useApi(brandsApi.search, { search: control.value?.slice(0, 200) }, { keepPrevious: true });
  return <AutoComplete {...control} options={data?.items.map(({ name }) => ({ value: name }))} />;
}

export function BrandsAndModels({ params }: { params: TypeParams }): ReactElement {
  const { contract_id, equipment_group_id } = params;
  return (
    <>
      <Section title="Brands">
        <ResourceList
          embedded
          name="brands-of-type"
          resource={typeBrandsApi}
          params={params}
          columns={brandColumns}
          newLabel="New brand"
          dialogWidth={440}
          empty="Add the makers of this type."
          initial={{ equipment_group_id }}
          fields={() => (
            <Field name="name" label="Brand" required>
              <BrandNameInput />
            </Field>
          )}
        />
      </Section>
      <Section title="Models">
        <ResourceList
          embedded
          name="models-of-type"
          resource={modelsApi}
          params={params}
          columns={modelColumns}
          dialogWidth={440}
          empty="Add a brand, then its models."
          fields={(row) => (
            <>
              <Field name="type_brand_id" label="Brand" required>
                <Picker
                  disabled={row !== undefined}
                  empty="Add a brand first"
                  lookup={typeBrandsApi.search}
                  params={{ contract_id, equipment_group_id }}
                />
              </Field>
              <Field name="name" label="Model" required />
            </>
          )}
        />
      </Section>
    </>
  );
}
