import { propertiesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Alert, Form } from 'antd';
import type { ReactElement } from 'react';

const NAMED = 2;

/** Watches the form around it. Units of one building share a code, so it never stops a save. */
export function PostalCodeWarning({
  contract_id,
  except_id,
}: {
  contract_id: number;
  except_id?: number;
}): ReactElement | null {
  const postal_code = Form.useWatch<string | null>('postal_code', Form.useFormInstance());
  const input = propertiesApi.checkPostalCode.input.safeParse({ contract_id, except_id, postal_code });
  const { data } = useApi(propertiesApi.checkPostalCode, input.data ?? null, { quiet: true });
  if (!data?.exists) return null;
  const names = data.properties.slice(0, NAMED).map(({ root_path }) => root_path);
  const others = data.properties.length > NAMED ? ' and others' : '';
  return (
    <Alert
      showIcon
      type="warning"
      style={{ marginBottom: 14 }}
      title={`This postal code is already used by ${names.join('; ')}${others}. You can still save.`}
    />
  );
}
