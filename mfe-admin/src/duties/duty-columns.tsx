import type { UserDuty } from '@precinct/shared-api/admin';
import type { ListColumn } from '@precinct/shared-ui';

export const WHOLE_CONTRACT = 'The whole contract';

export const locationColumn: ListColumn<UserDuty> = {
  key: 'location_name',
  width: 155,
  grow: true,
  render: ({ location_name }) =>
    location_name ? (
      <span title={location_name}>{location_name}</span>
    ) : (
      <span className="soft">{WHOLE_CONTRACT}</span>
    ),
};
