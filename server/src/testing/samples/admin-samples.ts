import { usersApi } from '@precinct/shared-api/admin';
import { addUser } from '../add-user';
import { hidden, notFound, sample } from './sample';
import { MARK } from './world';

const shows = MARK;

export const adminSamples = [
  sample(usersApi.list, { scope: hidden, shows, input: () => ({ limit: -1 }) }),
  sample(usersApi.export, { scope: hidden, shows }),
  sample(usersApi.get, { scope: notFound, shows, input: ({ user }) => ({ id: user.id }) }),
  sample(usersApi.deactivate, {
    scope: notFound,
    input: async ({ api, zone_id }) => ({ ids: [(await addUser(api, { property_id: zone_id })).id] }),
  }),
  sample(usersApi.restore, {
    scope: notFound,
    input: async ({ api, zone_id }) => ({
      ids: [(await addUser(api, { property_id: zone_id, active: false })).id],
    }),
  }),
];
