import { addDays, wallClock } from '@precinct/shared-api';
import {
  addressesApi,
  appPlatforms,
  appVersionsApi,
  companiesApi,
  contactEmailsApi,
  rolesApi,
  usersApi,
} from '@precinct/shared-api/admin';
import { webhooksApi } from '@precinct/shared-api/notifications';
import { appTokensApi, referencesApi } from '@precinct/shared-api/platform';
import type { Context, SystemContext } from '../platform';
import { call } from './call';
import type { CompanyKey } from './people';
import { type Demo, DEMO_ZONE } from './set-up-estates';
import { daysAgo } from './steps';

const ADDRESSES: [
  CompanyKey,
  no: string,
  street: string,
  unit: string | null,
  postalCode: string,
  phone: string,
][] = [
  ['agent', '18', 'Meridian Walk', '#09-01', '998018', '6500 0100'],
  ['council', 'Blk 5', 'Anchorage Road', '#02-11', '990005', '6500 0200'],
  ['park', '1', 'Northgate Drive', '#01-01', '991001', '6500 0300'],
  ['brightline', '42', 'Foundry Loop', '#04-17', '997042', '6500 0411'],
  ['keystone', '7', 'Quarry Close', null, '997007', '6500 0522'],
  ['ascent', '120', 'Hoist Avenue', '#03-02', '997120', '6500 0633'],
  ['greenleaf', '3', 'Nursery Lane', null, '997003', '6500 0744'],
];

const REFERENCES = {
  department: ['Contracts', 'Finance', 'Helpdesk', 'Internal Audit', 'IT', 'Operations', 'Service'],
  designation: ['Contract Manager', 'Finance Officer', 'FM Officer', 'Property Executive', 'Technician'],
};

async function describeCompanies(admin: Context, { company, contract }: Demo): Promise<void> {
  for (const [key, street_no, street_name, unit_no, postal_code, phone] of ADDRESSES) {
    const organization_id = company[key];
    await call(admin, companiesApi.update, {
      ...(await call(admin, companiesApi.get, { id: organization_id })),
      phone,
    });
    await call(admin, addressesApi.create, {
      organization_id,
      street_no,
      street_name,
      unit_no,
      postal_code,
      country: 'Singapore',
      is_mailing: true,
      is_billing: true,
    });
  }
  await call(admin, contactEmailsApi.create, {
    organization_id: company.council,
    email: 'accounts@harbourside.example',
    name: 'Accounts payable',
  });
  await call(admin, contactEmailsApi.create, {
    organization_id: company.brightline,
    email: 'office@brightline.example',
    name: 'Front office',
  });
  await call(admin, contactEmailsApi.create, {
    organization_id: company.greenleaf,
    email: 'orders@greenleaf.example',
    name: 'Order desk',
    copied_contract_id: contract.harbour,
  });
}

/** A newcomer with a role of her own, a tenant, and someone who has left. */
async function changeStaff(system: SystemContext, demo: Demo): Promise<void> {
  const on = (days: number): Promise<Context> => demo.as('admin', new Date(daysAgo(system, days)));
  const idOf = async (table: 'roles' | 'properties', name: string): Promise<number> =>
    (
      await system.db
        .selectFrom(table)
        .select('id')
        .where('name', '=', name)
        .orderBy('id')
        .executeTakeFirstOrThrow()
    ).id;
  const { agent: organisation_id } = demo.company;
  const duty = { contract_id: demo.contract.harbour, organisation_id };

  const leaver = await call(await on(40), usersApi.create, {
    ...duty,
    name: 'Ethan Koh',
    email: 'ethan.koh@precinct.test',
    kind: 'client',
    department: 'Helpdesk',
    role_id: await idOf('roles', 'Helpdesk'),
  });
  await call(await on(12), usersApi.deactivate, { ids: [leaver.id] });

  const role = await call(await on(3), rolesApi.create, {
    name: 'Property Executive',
    description: 'Walks the blocks, logs what is wrong and follows it up',
    permissions: [
      'contractinfo:read',
      'properties:read',
      'equipment:read',
      'case_management:read',
      'case_management:create',
      'order:read',
    ],
  });
  await call(await on(2), usersApi.create, {
    ...duty,
    name: 'Siti Rahmah',
    email: 'siti.rahmah@precinct.test',
    kind: 'fm-officer',
    mfa_required: true,
    department: 'Operations',
    designation: role.name,
    role_id: role.id,
    property_id: await idOf('properties', 'Harbour East'),
  });
  await call(await on(1), usersApi.create, {
    ...duty,
    organisation_id: demo.company.council,
    name: 'Lee Hui Min',
    email: 'huimin@mail.example',
    kind: 'tenant',
    role_id: await idOf('roles', 'Tenant'),
    property_id: await idOf('properties', 'Shop #01-02'),
  });
}

async function setUpInstallation(admin: Context, { contract }: Demo): Promise<void> {
  for (const list of ['department', 'designation'] as const)
    for (const name of REFERENCES[list]) await call(admin, referencesApi.create, { list, name });
  const today = wallClock(admin.now, DEMO_ZONE).date;
  for (const platform of appPlatforms) {
    await call(admin, appVersionsApi.create, {
      platform,
      app_version: '2.3.0',
      released_on: addDays(today, -75),
      is_mandatory: true,
      notes: 'Asks for the two-factor code',
    });
    await call(admin, appVersionsApi.create, {
      platform,
      app_version: '2.4.1',
      released_on: addDays(today, -9),
      notes: 'Photos upload faster',
    });
  }
  // Nobody learns its text, so it opens nothing.
  await call(admin, appTokensApi.create, {
    name: 'Monthly council report',
    contract_ids: [contract.harbour],
    permissions: ['case_management:read', 'order:read'],
    expires_in_days: 365,
  });
  // Not active, because its address is made up.
  await call(admin, webhooksApi.create, {
    name: 'Council data warehouse',
    url: 'https://warehouse.harbourside.example/precinct',
    contract_id: contract.harbour,
    events: ['case_logged', 'case_completed', 'order_verified'],
    active: false,
  });
}

export async function administer(system: SystemContext, demo: Demo): Promise<void> {
  const admin = await demo.as('admin');
  await describeCompanies(admin, demo);
  await changeStaff(system, demo);
  await setUpInstallation(admin, demo);
}
