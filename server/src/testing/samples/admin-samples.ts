import {
  accessReportApi,
  addressesApi,
  appVersionsApi,
  contactEmailsApi,
  dutiesApi,
  rolesApi,
  superUsersApi,
  usersApi,
} from '@precinct/shared-api/admin';
import { addUser } from '../add-user';
import { enrol } from '../authenticator';
import { unique } from '../records';
import { belonging, importSamples, make, resourceSamples, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const { ofInstallation, atLocation } = belonging;
/** Whoever may see the users of every contract finds them, but cannot change them. */
const found = { ...notFound, otherContract: 422 } as const;

const newUser = ({ api, zone_id }: World, details = {}) =>
  addUser(api, { name: MARK, property_id: zone_id, ...details });
const theUser = (world: World) => make(world, usersApi.get, ({ user }) => ({ id: user.id }));
const role = () => ({ name: marked(), permissions: ['order:read'] });
const ofBrightline = ({ api }: World) => ({ organization_id: api.ids.company.brightline });
let versions = 0;

async function holding(world: World) {
  const { id: user_id, roleId: role_id } = await newUser(world);
  return { ...inContract(world), user_id, role_id };
}

export const adminSamples = [
  sample(usersApi.list, { scope: hidden, shows, input: () => ({ limit: -1 }) }),
  sample(usersApi.export, { scope: hidden, shows }),
  sample(usersApi.get, {
    scope: { ...notFound, otherContract: 'shared' },
    shows,
    input: ({ user }) => ({ id: user.id }),
  }),
  sample(usersApi.checkEmail, { scope: 'none', shows: 'true', input: ({ user }) => ({ email: user.email }) }),
  sample(usersApi.update, { scope: found, input: theUser }),
  sample(usersApi.updateByPost, { scope: found, input: theUser }),
  ...importSamples(
    usersApi.import,
    'Name,Email,Company,Role\nAna,imported@precinct.test,Meridian Estate Management,Helpdesk',
  ),
  sample(usersApi.inviteAgain, {
    scope: found,
    async input(world) {
      const { id } = await newUser(world);
      await world.api.db.deleteFrom('credentials').where('user_id', '=', id).execute();
      return { id };
    },
  }),
  sample(usersApi.unlock, {
    scope: found,
    async input(world) {
      const { id, email } = await newUser(world);
      await world.api.db
        .insertInto('sign_in_failures')
        .values({ email, failures: 5, is_locked: true, expires_at: '2030-01-01' })
        .execute();
      return { id };
    },
  }),
  sample(usersApi.resetTwoFactor, {
    scope: found,
    async input(world) {
      const { id, client } = await newUser(world);
      await enrol(world.api, client);
      return { id };
    },
  }),
  sample(usersApi.deactivate, {
    scope: notFound,
    input: async (world) => ({ ids: [(await newUser(world)).id] }),
  }),
  sample(usersApi.restore, {
    scope: notFound,
    input: async (world) => ({ ids: [(await newUser(world, { active: false })).id] }),
  }),
  sample(superUsersApi.list, { scope: 'none', shows: 'Alicia Goh' }),
  sample(superUsersApi.add, {
    scope: 'none',
    input: async (world) => ({ user_id: (await newUser(world, { name: 'Promoted' })).id }),
  }),
  sample(superUsersApi.remove, {
    scope: 'none',
    input: async (world) => ({ ids: [(await newUser(world, { is_super: true })).id] }),
  }),

  ...resourceSamples(rolesApi, ofInstallation, role),
  sample(rolesApi.clone, {
    scope: { ...ofInstallation.create, rivalSupplier: 404 },
    input: ({ api }) => ({ id: api.ids.role('Helpdesk'), name: marked() }),
  }),
  sample(rolesApi.matrix, { scope: 'none', shows: 'Work orders' }),
  ...[accessReportApi.list, accessReportApi.export].map((endpoint) =>
    sample(endpoint, { scope: hidden, shows, input: ({ user }) => ({ user_id: user.id }) }),
  ),

  sample(dutiesApi.combined, { scope: hidden, shows }),
  sample(dutiesApi.assign, {
    scope: atLocation.create,
    input: async (world) => ({
      ...(await holding(world)),
      role_id: world.api.ids.role('Helpdesk'),
      property_ids: [world.zone_id],
    }),
  }),
  sample(dutiesApi.withdraw, { scope: notFound, input: holding }),
  staffLookupSample(dutiesApi.holders, 'Marcus Teo', (world) => ({
    ...inContract(world),
    permission: 'order:create',
    search: 'Teo',
  })),

  ...resourceSamples(
    addressesApi,
    { ...ofInstallation, create: { ...ofInstallation.create, rivalSupplier: 404 } },
    (world) => ({ ...ofBrightline(world), address_line: marked() }),
  ),
  ...resourceSamples(
    contactEmailsApi,
    { ...ofInstallation, create: { ...ofInstallation.create, rivalSupplier: 404 } },
    (world) => ({ ...ofBrightline(world), email: `${unique('office')}@example.test`, name: MARK }),
  ),
  ...resourceSamples(appVersionsApi, ofInstallation, () => ({
    platform: 'iOS' as const,
    app_version: `9.0.${++versions}`,
    released_on: '2026-01-01',
    notes: MARK,
  })),
  sample(appVersionsApi.check, {
    scope: 'none',
    shows: '2.4.1',
    input: () => ({ platform: 'Android' as const, app_version: '2.3.0' }),
  }),
];
