import type { LookupEndpoint, Option } from '@precinct/shared-api';
import { useApi, useSession } from '@precinct/shared-auth';
import type { FormInstance } from 'antd';
import { useEffect } from 'react';

/** Fills a form's empty `contract_id` with the header's contract, or with the only one that the lookup offers. */
export function useDefaultContract<Params extends object>(
  form: FormInstance,
  lookup: LookupEndpoint<Option, Params>,
  params: Params,
): void {
  const chosen = useSession((session) => session.contractId) ?? undefined;
  const { data } = useApi(lookup, { ...params, id: chosen });
  const only = data?.total === 1 ? data.items[0]?.id : undefined;
  useEffect(() => {
    if (only !== undefined && !form.getFieldValue('contract_id')) form.setFieldValue('contract_id', only);
  }, [form, only]);
}
