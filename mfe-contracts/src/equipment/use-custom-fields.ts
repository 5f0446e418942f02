import { type CustomField, customFieldsApi } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';

/** The fields that a type's equipment has, with the inherited ones. Undefined until they are known. */
export function useCustomFields(
  contract_id: number,
  equipment_group_id: number | undefined,
): CustomField[] | undefined {
  const mayRead = useCan()('equipment:read');
  const input = mayRead && equipment_group_id ? { contract_id, equipment_group_id, limit: -1 } : null;
  return useApi(customFieldsApi.list, input).data?.items;
}
