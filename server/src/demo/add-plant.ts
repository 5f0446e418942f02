import { addDays } from '@precinct/shared-api';
import {
  checklistTemplatesApi,
  equipmentApi,
  equipmentStructureApi,
  programmesApi,
  ratesApi,
  supplierPricesApi,
} from '@precinct/shared-api/contracts';
import { call, importLines } from './call';
import { estates } from './estates';
import { masterId, type Site } from './site';

const PROGRAMME_HEADER =
  'Programme,Equipment type,Property type,Recurs,Standard,Checklist,Rate,Supplier,Takes (min),Tolerance';

function lifts({ blocks, today }: Site): string[] {
  const rows = blocks.flatMap(({ code, root_path, year_completed }, at) =>
    ['A', 'B'].map((car) => [
      `LIFT-${code}${car}`,
      `Lift ${car}`,
      'Passenger lift',
      root_path,
      at % 3 ? 'Altiro,Glide 900' : 'Kestrel,K13',
      `${code}${car}-${4100 + at * 37}`,
      `${Math.max(year_completed ?? 0, 2008)}-06-15`,
      at % 3 ? 900 : 885,
      addDays(today, 20 + at * 19),
      car === 'A' ? 'Yes' : 'No',
    ]),
  );
  return [
    'Tag,Name,Type,Location,Brand,Model,Serial no.,Installed,Rated load kg,Rope change due,Fire lift',
    ...rows.map(String),
  ];
}

function pumpsAndBoards({ blocks, today }: Site): string[] {
  const rows = blocks.flatMap(({ code, root_path }, at) => {
    const installed = addDays(today, -2_900 + at * 140);
    const dates = [installed, addDays(installed, 730)];
    const make = at % 4 ? 'Aquarise,TP-40' : 'Hydrel,V200';
    return [
      [`PMP-${code}-1`, 'Transfer pump 1', 'Transfer pump', root_path, make, ...dates, 5.5, 'Duty'],
      [`PMP-${code}-2`, 'Transfer pump 2', 'Transfer pump', root_path, make, ...dates, 5.5, 'Standby'],
      [`MSB-${code}`, 'Main switchboard', 'Switchboard', root_path, 'Voltmark,MSB-800', ...dates, '', ''],
    ];
  });
  return ['Tag,Name,Type,Location,Brand,Model,Installed,Warranty ends,Motor kW,Duty', ...rows.map(String)];
}

/** One pump has been replaced, and another waits for a part. */
async function wearOut({ ctx, contract_id, today }: Site): Promise<void> {
  const { items } = await call(ctx, equipmentApi.list, {
    contract_id,
    filter: { equipment_tag: { type: 'text', value: 'PMP-00' } },
  });
  const [old, , , faulty] = items;
  if (!old || !faulty) throw new Error('The demo has too few pumps');
  const replaced_on = addDays(today, -40);
  const { id } = await call(ctx, equipmentApi.create, {
    ...old,
    equipment_tag: `${old.equipment_tag}R`,
    installation_date: replaced_on,
    warranty_end: addDays(replaced_on, 730),
    custom_fields: { motor_kw: '7.5', duty: 'Duty' },
  });
  await call(ctx, equipmentApi.replace, {
    id: old.id,
    replaced_by_id: id,
    replaced_on,
    remark: 'The motor burnt out',
  });
  await call(ctx, equipmentApi.setStatus, {
    id: faulty.id,
    status: 'Out of Service',
    remark: 'Waiting for a mechanical seal',
  });
}

/** The supplier has agreed to less than the client's rate for routine visits. */
async function discountVisits(
  { ctx, contract_id, term }: Site,
  supplierCode: string,
  rate: string,
  price: string,
): Promise<void> {
  const { id } = await ctx.db
    .selectFrom('supplier_contracts')
    .select('id')
    .where('code', '=', supplierCode)
    .executeTakeFirstOrThrow();
  await importLines(ctx, supplierPricesApi.import, { contract_id, supplier_contract_id: id }, [
    'agreed-prices.csv',
    'Code,Unit price,Effective',
    `${rate},${price},${term.start_date}`,
  ]);
}

/** How each trade's routine visits are to be done. */
async function setVisitRules({ ctx, contract_id }: Site, isLifts: boolean): Promise<void> {
  const visit = await ctx.db
    .selectFrom('sor_items')
    .select('id')
    .where((where) => where.and({ contract_id, is_maintenance: true }))
    .executeTakeFirstOrThrow();
  const before = await ctx.db
    .selectFrom('checklist_templates')
    .select('id')
    .where((where) => where.and({ contract_id, name: 'Before work' }))
    .executeTakeFirst();
  const lifts = {
    is_allow_job_end: true,
    is_allow_time_manual: true,
    is_allow_auto_creating_cwo_from_jobs_issues: true,
    preset_actions: ['Cleaned the pit', 'Adjusted the doors', 'Lubricated the guide rails'],
  };
  const pumps = {
    checklist_mandatory_complete: true,
    is_pre_condition_checklist_mandatory_complete: true,
    number_of_required_signature: 1,
    pre_condition_checklist_template_id: before?.id,
    preset_actions: ['Greased the bearings', 'Tightened the gland', 'Cleaned the strainer'],
  };
  const rate = await call(ctx, ratesApi.get, visit);
  await call(ctx, ratesApi.update, {
    ...rate,
    ...(isLifts ? lifts : pumps),
    is_allow_uploading_photos_gallery_mobile: true,
  });
}

/** A contract's equipment, and the programmes that look after it. */
export async function addPlant(site: Site): Promise<void> {
  const { ctx, contract_id, key } = site;
  const isLifts = estates[key].kind === 'Lift';
  for (const name of isLifts ? ['Lifts'] : ['Electrical', 'Water supply'])
    await call(ctx, equipmentStructureApi.cloneMaster, {
      contract_id,
      root_id: await masterId(site, 'equipment_groups', name),
    });
  await importLines(ctx, equipmentApi.import, { contract_id }, [
    'asset-register.csv',
    ...(isLifts ? lifts(site) : pumpsAndBoards(site)),
  ]);
  if (key === 'harbour') await wearOut(site);

  const supplier = `${estates[key].code}-${isLifts ? 'ASC' : 'BRI'}`;
  if (isLifts) await discountVisits(site, supplier, 'LF-100', '172.00');
  const masters = await call(ctx, checklistTemplatesApi.list, { is_master: true });
  const wanted = ['Site safety', ...(isLifts ? [] : ['Block inspection', 'Before work'])];
  const ids = masters.items.filter(({ name }) => wanted.includes(name)).map(({ id }) => id);
  await call(ctx, checklistTemplatesApi.cloneMaster, { contract_id, ids });
  await setVisitRules(site, isLifts);
  await importLines(ctx, programmesApi.import, { contract_id }, [
    'programmes.csv',
    PROGRAMME_HEADER,
    ...(isLifts
      ? [
          `Monthly lift service,Passenger lift,,Monthly,MEM-LIFT,,LF-100,${supplier},90,5`,
          `Annual lift examination,Passenger lift,,Yearly,,,,${supplier},240,14`,
        ]
      : [
          `Quarterly pump service,Transfer pump,,Quarterly,MEM-PUMP,,PL-100,${supplier},45,7`,
          'Weekly block inspection,,Block,Weekly,,Block inspection,,,30,2',
          ...(key === 'harbour' ? ['Repaint lift lobbies,,Block,,,,,,,3'] : []),
        ]),
  ]);
}
