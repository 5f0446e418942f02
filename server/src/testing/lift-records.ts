import { equals } from '@precinct/shared-api';
import { equipmentApi, equipmentStructureApi, programmesApi, ratesApi } from '@precinct/shared-api/contracts';
import { jobsApi, schedulesApi } from '@precinct/shared-api/jobs';
import { complianceApi } from '@precinct/shared-api/lifts';
import { MONTHLY, type Rule } from './job-records';
import { addProperty, csvFile, rateInput, unique } from './records';
import { TODAY } from './stores';
import { TestApi } from './use-precinct';

// Blocks, lifts and programmes of their own on Harbourside Lifts, with Ascent as the supplier.

/** A new block with so many lifts, and a monthly programme at 200.00 a visit that counts as their service. */
export async function addLifts(api: TestApi, count: number, rule?: Rule) {
  const admin = api.as('admin');
  const contract_id = api.ids.contract.lifts;
  const block = await addProperty(api, { contract_id });
  const type = await admin.call(equipmentStructureApi.create, { contract_id, name: unique('Lift type') });
  const tag = unique('L');
  const rows = Array.from({ length: count }, (_, at) => `${tag}-${at + 1},Lift,${type.name},${block.name}`);
  await admin.call(equipmentApi.import.run, {
    contract_id,
    file_import: csvFile(['Tag,Name,Type,Location', ...rows].join('\n')),
  });
  const lifts = (await admin.call(equipmentApi.list, { contract_id, equipment_group_id: type.id, limit: -1 }))
    .items;
  const rate = await admin.call(ratesApi.create, {
    ...rateInput(api, { contract_id, is_maintenance: true, unit_price: '200.00' }),
    sor_group_id: api.ids.rateGroup('Lifts', 'lifts'),
    service_category_id: api.ids.category('Lifts', 'lifts'),
  });
  const programme = await admin.call(programmesApi.create, {
    contract_id,
    name: unique('Service'),
    equipment_group_id: type.id,
    sor_item_id: rate.id,
    sor_recurring_mode_id: MONTHLY,
    tolerance_days: 3,
    supplier_contract_id: api.ids.supplierContract('HBS-LM-ASC'),
  });
  const key = { contract_id, maintenance_id: programme.id };
  await admin.call(schedulesApi.create, {
    ...key,
    start_date: TODAY,
    end_date: TODAY,
    covers_all: true,
    ...rule,
  });
  await admin.call(schedulesApi.generate, key);
  const rules = await admin.call(complianceApi.rules, { contract_id });
  await admin.call(complianceApi.saveRules, {
    ...rules,
    service_programme_ids: [...rules.service_programme_ids, programme.id],
  });
  const jobs = (
    await admin.call(jobsApi.list, { filter: { maintenance_id: equals(programme.id) }, limit: -1 })
  ).items;
  return { contract_id, block, lifts, programme, jobs };
}
