import { addDays, wallClock } from '@precinct/shared-api';
import {
  addressBookApi,
  caseSettingsApi,
  coveredSitesApi,
  escalationMappingsApi,
  mailboxesApi,
  mailingListsApi,
  requestorCompaniesApi,
  requestorTypesApi,
} from '@precinct/shared-api/cases';
import { contractsApi, serviceCategoriesApi } from '@precinct/shared-api/contracts';
import { type Context, insertRecord } from '../../platform';
import { call } from '../call';
import { people } from '../people';
import { type Demo, DEMO_ZONE } from '../set-up-estates';

export const FIBRE_CODE = 'NGF-HD';

const BUILDINGS = [
  'Postcode,Building no.,Street,Building name,Building type,Building status,Centre office,Site type,Serving cabinet',
  '739101,8,Beacon Rise,Beacon Heights,High-rise,Covered,North,Residential,N-014',
  '739102,10,Beacon Rise,Beacon Heights,High-rise,Covered,North,Residential,N-014',
  '739215,2,Foundry Lane,Foundry Works,Industrial,Covered,North,Business,N-031',
  '529340,31,Sandpiper Road,,Landed,Covered,East,Residential,E-007',
  '529344,45,Sandpiper Road,Sandpiper Court,Low-rise,Covered,East,Residential,E-007',
  '529871,5,Tidewater Close,Tidewater Mall,Commercial,Being built,East,Business,E-022',
];

const UNITS = [
  'Postcode,Unit,RES status,Rejection,Remarks,OTC',
  '739101,#03-11,Connected,,,',
  '739101,#12-04,Connected,,,',
  '739102,#07-02,Passed,,,182.00',
  '739215,#01-05,Connected,,Access through the loading bay,',
  '529344,#02-01,Connected,,,',
  '529871,#B1-12,Not ready,The riser is blocked,,540.00',
];

const TEAMS = {
  'Field team North': ['Hafiz Rahman', 'Joanne Seah'],
  'Field team East': ['Vikram Das', 'Esther Quek'],
  Provisioning: ['Melissa Yeo'],
  'Network operations': ['Adrian Foo', 'Joanne Seah'],
};

export interface Fibre {
  contract_id: number;
  category: Record<string, number>;
}

async function openContract({ as, company }: Demo): Promise<number> {
  const admin = await as('admin');
  const today = wallClock(admin.now, DEMO_ZONE).date;
  const { id } = await call(admin, contractsApi.create, {
    code: FIBRE_CODE,
    name: 'Northgate Fibre Helpdesk',
    kind: 'Facility',
    client_id: company.park,
    description:
      "The helpdesk of a fibre network. It uses the NLT module, and escalates to the network's own teams.",
    start_date: addDays(today, -120),
    end_date: addDays(today, 610),
    time_zone: DEMO_ZONE,
    contract_sum: '310000.00',
  });
  await call(admin, contractsApi.setStatus, { id, status: 'Active' });
  for (const person of ['manager', 'helpdesk', 'auditor'] as const) {
    const role = admin.db
      .selectFrom('roles')
      .select('id')
      .where('name', '=', people[person].role ?? '');
    await insertRecord(admin, 'user_duties', {
      user_id: (await as(person)).actor.id,
      contract_id: id,
      role_id: (await role.executeTakeFirstOrThrow()).id,
    });
  }
  return id;
}

async function addTeams(ctx: Context, contract_id: number): Promise<Record<string, number>> {
  const contact: Record<string, number> = {};
  for (const display_name of new Set(Object.values(TEAMS).flat())) {
    const email = `${display_name.toLowerCase().replace(' ', '.')}@northgate-fibre.test`;
    const primary_phone = `+65 6555 01${10 + Object.keys(contact).length}`;
    contact[display_name] = (
      await call(ctx, addressBookApi.create, { contract_id, display_name, email, primary_phone })
    ).id;
  }
  const team: Record<string, number> = {};
  for (const [name, members] of Object.entries(TEAMS)) {
    const contact_ids = members.flatMap((member) => contact[member] ?? []);
    team[name] = (await call(ctx, mailingListsApi.create, { contract_id, name, contact_ids })).id;
  }
  return team;
}

/** A contract with the NLT module on: its sites, teams, mappings and mailbox. */
export async function setUpFibre(demo: Demo): Promise<Fibre> {
  const contract_id = await openContract(demo);
  const ctx = await demo.as('manager');
  await call(ctx, caseSettingsApi.save, {
    contract_id,
    is_use_nlt_case_module: true,
    warn_percent: 80,
    reminder_hours: 24,
  });
  await call(ctx, coveredSitesApi.import, {
    contract_id,
    file_import: new File([BUILDINGS.join('\r\n')], 'covered-buildings.csv'),
    file_units: new File([UNITS.join('\r\n')], 'covered-units.csv'),
  });
  await call(ctx, mailboxesApi.create, {
    contract_id,
    name: 'Fibre enquiries',
    address: 'ask@northgate-fibre.test',
    mail_box: 'ask',
    signature: 'Northgate Fibre Helpdesk',
  });

  const category: Fibre['category'] = {};
  for (const name of ['Fibre fault', 'Installation', 'Coverage'])
    category[name] = (await call(ctx, serviceCategoriesApi.create, { contract_id, name })).id;
  await call(ctx, requestorTypesApi.create, { contract_id, name: 'End user' });
  const provider = await call(ctx, requestorTypesApi.create, { contract_id, name: 'Service provider' });
  await call(ctx, requestorCompaniesApi.create, {
    contract_id,
    name: 'Swiftlink Broadband',
    requestor_type_id: provider.id,
    email_domain: 'swiftlink.test',
  });

  const team = await addTeams(ctx, contract_id);
  const fault = { service_category_id: category['Fibre fault'], cc_team_id: team['Network operations'] };
  const mappings = {
    'Network operations': {},
    'Field team North': { ...fault, centre_office: 'North' },
    'Field team East': { ...fault, centre_office: 'East' },
    Provisioning: { service_category_id: category.Installation },
  };
  for (const [name, mapping] of Object.entries(mappings))
    await call(ctx, escalationMappingsApi.create, { ...mapping, contract_id, to_team_id: team[name] ?? 0 });
  return { contract_id, category };
}
