import { ratesApi } from '@precinct/shared-api/contracts';
import { fieldsOf } from '@precinct/shared-ui';

export const Field = fieldsOf(ratesApi.create);

export interface RateFieldsProps {
  contract_id: number;
  isSaved?: boolean;
}
