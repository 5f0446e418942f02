import {
  caseFieldsApi,
  emailFiltersApi,
  emailStatusesApi,
  type MailBox,
  mailboxesApi,
  naturesApi,
  requestorCompaniesApi,
  requestorTypesApi,
  routingRulesApi,
  tenantSitesApi,
} from '@precinct/shared-api/cases';
import type { Context } from '../../platform';
import { call } from '../call';
import { emailOf } from '../people';
import type { Demo } from '../set-up-estates';

type Nature = [path: string, category?: string, priority?: string];

const NATURES: Nature[] = [
  ['Lighting', 'Electrical'],
  ['Lighting > Light is out'],
  ['Lighting > Exposed wires', undefined, 'Emergency'],
  ['Water', 'Plumbing'],
  ['Water > Leak', undefined, 'Urgent'],
  ['Water > Choked drain'],
  ['Lift is not working', undefined, 'Urgent'],
  ['Building damage', 'Building'],
  ['Trees and grass', 'Landscape', 'Low'],
  ['Compliment'],
];

async function idNamed(
  { db }: Context,
  table: 'service_categories' | 'properties',
  contract_id: number,
  name: string,
): Promise<number> {
  return (
    await db
      .selectFrom(table)
      .select('id')
      .where('contract_id', '=', contract_id)
      .where('name', '=', name)
      .executeTakeFirstOrThrow()
  ).id;
}

async function addNatures(ctx: Context, contract_id: number): Promise<void> {
  const ids = new Map<string, number>();
  for (const [path, category, priority_name] of NATURES) {
    const [top = '', name = top] = path.split(' > ');
    const service_category_id = category
      ? await idNamed(ctx, 'service_categories', contract_id, category)
      : null;
    const nature = {
      contract_id,
      name,
      parent_id: ids.get(top),
      service_category_id,
      priority_name,
      is_public: path !== 'Compliment',
      is_outage: path === 'Lift is not working',
    };
    ids.set(path, (await call(ctx, naturesApi.create, nature)).id);
  }
}

async function addRouting(ctx: Context, { contract: { harbour, lifts } }: Demo): Promise<void> {
  const { id: role_id } = await ctx.db
    .selectFrom('roles')
    .select('id')
    .where('name', '=', 'FM Officer')
    .executeTakeFirstOrThrow();
  const zoneOfficer = await ctx.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', emailOf('zone'))
    .executeTakeFirstOrThrow();
  const hours = await ctx.db
    .selectFrom('operating_hours')
    .select('id')
    .where('name', '=', 'Estate office hours')
    .where('contract_id', 'is', null)
    .executeTakeFirstOrThrow();
  const east = await idNamed(ctx, 'properties', harbour, 'Harbour East');
  await call(ctx, routingRulesApi.create, {
    contract_id: harbour,
    role_id,
    property_id: east,
    user_id: zoneOfficer.id,
    operating_hour_id: hours.id,
  });
  for (const category of ['Electrical', 'Plumbing'])
    await call(ctx, routingRulesApi.create, {
      contract_id: harbour,
      role_id,
      service_category_id: await idNamed(ctx, 'service_categories', harbour, category),
    });
  await call(ctx, routingRulesApi.create, { contract_id: lifts, role_id });
}

async function addRequestorClasses(ctx: Context, contract_id: number): Promise<void> {
  for (const name of ['Resident', 'Shop tenant', 'Grassroots leader', 'Government agency'])
    await call(ctx, requestorTypesApi.create, { name });
  await call(ctx, requestorTypesApi.clone, { contract_id });
  const shop = await ctx.db
    .selectFrom('requestor_types')
    .select('id')
    .where('contract_id', '=', contract_id)
    .where('name', '=', 'Shop tenant')
    .executeTakeFirstOrThrow();
  await call(ctx, requestorCompaniesApi.create, {
    contract_id,
    name: 'Quayside Bakery',
    email_domain: 'quaysidebakery.example',
    requestor_type_id: shop.id,
  });
  await call(ctx, caseFieldsApi.save, {
    contract_id,
    label: 'Access',
    kind: 'Choice',
    choices: ['Common area', 'Inside a home', 'Plant room'],
  });
}

async function addMailboxes(ctx: Context, contract_id: number): Promise<void> {
  const signature = 'Harbourside Estate helpdesk\n6555 0100';
  const property_id = await idNamed(ctx, 'properties', contract_id, 'Harbour West');
  await call(ctx, mailboxesApi.create, {
    contract_id,
    signature,
    property_id,
    starts_cases: true,
    name: 'Harbourside helpdesk',
    address: 'helpdesk@harbourside.example',
  });
  const others = {
    ask: 'Harbourside enquiries',
    cstl: 'Harbourside service team',
    qp: 'Harbourside qualified persons',
  } as const;
  for (const [box, name] of Object.entries(others))
    await call(ctx, mailboxesApi.create, {
      contract_id,
      signature,
      name,
      mail_box: box as MailBox,
      address: `${box}@harbourside.example`,
    });
  for (const name of ['Reply', 'Call back', 'Wait for supplier', 'No action'])
    await call(ctx, emailStatusesApi.create, { contract_id, name });
  await call(ctx, emailFiltersApi.create, { contract_id, hide_automatic: true });
}

/** Harbourside's helpdesk: how reports are classed and routed, its mailboxes, and its QR posters. */
export async function setUpHelpdesk(demo: Demo): Promise<void> {
  const ctx = await demo.as('manager');
  const contract_id = demo.contract.harbour;
  await addNatures(ctx, contract_id);
  await addRouting(ctx, demo);
  await addRequestorClasses(ctx, contract_id);
  await addMailboxes(ctx, contract_id);
  for (const name of ['Harbour East', 'Harbour West', 'The Quays', 'Blk 21 Lighthouse Avenue']) {
    const property_id = await idNamed(ctx, 'properties', contract_id, name);
    const welcome = 'If someone is trapped or in danger, call 6555 0100 now.';
    await call(ctx, tenantSitesApi.create, {
      contract_id,
      property_id,
      name,
      welcome,
      is_listed: !name.startsWith('Blk'),
    });
  }
}
