import {
  contractLookups,
  masterCategoriesApi,
  serviceCategoriesApi,
  type ServiceCategory,
} from '@precinct/shared-api/contracts';
import { fieldsOf, FormDialog, messages, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(serviceCategoriesApi.create);
const PARENT = { placeholder: 'The top level', allowClear: true };

interface CategoryDialogProps {
  /** Without an id it is new, and without a contract it is a master. */
  category: Partial<ServiceCategory>;
  onClose: () => void;
}

export function CategoryDialog({ category, onClose }: CategoryDialogProps): ReactElement {
  const { id, contract_id } = category;
  const api = contract_id ? serviceCategoriesApi : masterCategoriesApi;
  return (
    <FormDialog
      title={id ? 'Edit category' : 'New category'}
      width={480}
      endpoint={id ? api.update : api.create}
      initial={category}
      success={id ? messages.updated : messages.added}
      onClose={onClose}
    >
      <Field name="name" label="Name" required />
      <Field name="parent_id" label="Within" hint={id && 'Moving it takes along the categories beneath it.'}>
        {contract_id ? (
          <Picker {...PARENT} lookup={contractLookups.serviceCategories} params={{ contract_id }} />
        ) : (
          <Picker {...PARENT} lookup={masterCategoriesApi.search} params={{}} />
        )}
      </Field>
      <Field
        name="active"
        label="Active"
        checkbox
        hint="An inactive category stays on old records, but cannot be chosen for new ones."
      />
    </FormDialog>
  );
}
