import {
  checklistTemplatesApi,
  customFieldsApi,
  equipmentStructureApi,
  masterCategoriesApi,
  operatingHoursApi,
  prioritySetsApi,
  standardsApi,
} from '@precinct/shared-api/contracts';
import type { Context } from '../platform';
import { call, importLines } from './call';

export interface Masters {
  priority_set_id: number;
  operating_hour_id: number;
}

// The brands and the standards are made up.

const CATEGORIES = [
  'Path,Fault types',
  'Electrical,Light not working; Power trip; Exposed wiring',
  'Plumbing,Leak; Choke; Low water pressure',
  'Building,Spalling concrete; Loose tiles; Peeling paint',
  'Landscape,Fallen branch; Overgrown',
  'Lifts,Not moving; Door fault; Noisy ride; Person trapped',
  'Fire protection,False alarm; Missing extinguisher',
];

const STRUCTURE = [
  'Path,Category,Brand,Model',
  'Electrical,Electrical,,',
  'Electrical > Switchboard,,Voltmark,MSB-800',
  'Water supply,Plumbing,,',
  'Water supply > Transfer pump,,Aquarise,TP-40',
  'Water supply > Transfer pump,,Aquarise,TP-55',
  'Water supply > Transfer pump,,Hydrel,V200',
  'Water supply > Roof tank,,,',
  'Lifts,Lifts,,',
  'Lifts > Passenger lift,,Altiro,Glide 900',
  'Lifts > Passenger lift,,Kestrel,K13',
];

const FIELDS = [
  'Equipment type,Field,Kind,Choices',
  'Water supply > Transfer pump,Motor kW,Number,',
  'Water supply > Transfer pump,Duty,Choice,Duty; Standby',
  'Lifts,Rated load kg,Number,',
  'Lifts,Rope change due,Date,',
  'Lifts,Fire lift,Yes/No,',
];

const CHECKLISTS = [
  'Checklist,Group,Entry,Kind,Required,Choices,Lowest,Highest,Unit,Failing choices',
  'Pump service,Inspection,No leaks at seals or joints,Yes/No,Yes,,,,,',
  'Pump service,Inspection,Bearing noise,Choice,Yes,Quiet; Rough; Failing,,,,Failing',
  'Pump service,Readings,Discharge pressure,Number,Yes,,3,5.5,bar,',
  'Pump service,Readings,Running current,Number,Yes,,6,11,A,',
  'Pump service,Handover,Photo of the pump set,Photo,Yes,,,,,',
  'Pump service,Handover,Remarks,Text,No,,,,,',
  'Pump service,Handover,Technician,Signature,Yes,,,,,',
  'Lift service,Car,Alarm and intercom work,Yes/No,Yes,,,,,',
  'Lift service,Car,Doors reopen when obstructed,Yes/No,Yes,,,,,',
  'Lift service,Car,Levelling at the worst landing,Number,Yes,,-10,10,mm,',
  'Lift service,Machine room,Ropes,Choice,Yes,Good; Worn; Replace,,,,Replace',
  'Lift service,Handover,Technician,Signature,Yes,,,,,',
  'Block inspection,Common areas,Corridors are clear,Yes/No,Yes,,,,,',
  'Block inspection,Common areas,All lights work,Yes/No,Yes,,,,,',
  'Block inspection,Common areas,Photo of any defect,Photo,No,,,,,',
  'Before work,Isolation,Power is isolated and locked out,Yes/No,Yes,,,,,',
  'Before work,Isolation,Warning signs are in place,Yes/No,Yes,,,,,',
  'Site safety,Work area,The work area is barricaded,Yes/No,Yes,,,,,',
  'Site safety,Work area,The site is tidy,Yes/No,Yes,,,,,',
  'Site safety,People,Workers wear helmets and boots,Yes/No,Yes,,,,,',
  'Site safety,People,A permit to work is displayed,Yes/No,Yes,,,,,',
];

const STANDARDS = [
  'Code,Standard,Issued by,At least,Checklist,Requirements',
  'MEM-LIFT,Routine servicing of lifts,Meridian Estate Management,Monthly,Lift service,By a registered lift contractor.',
  'MEM-PUMP,Servicing of water pumps,Meridian Estate Management,Quarterly,Pump service,Duty and standby pumps are both run.',
];

const PRIORITIES = [
  { priority_name: 'Emergency', respond_minutes: 15, attend_minutes: 60, complete_minutes: 480 },
  { priority_name: 'Urgent', respond_minutes: 60, attend_minutes: 240, complete_minutes: 1_800 },
  { priority_name: 'Normal', respond_minutes: 240, attend_minutes: 1_200, complete_minutes: 4_200 },
  { priority_name: 'Low', respond_minutes: 600, attend_minutes: 3_000, complete_minutes: 9_000 },
];

/** What the firm keeps once, for every contract to copy. */
export async function addMasters(ctx: Context): Promise<Masters> {
  await importLines(ctx, masterCategoriesApi.import, {}, ['categories.csv', ...CATEGORIES]);
  await importLines(ctx, equipmentStructureApi.import, {}, ['equipment-types.csv', ...STRUCTURE]);
  await importLines(ctx, customFieldsApi.import, {}, ['equipment-fields.csv', ...FIELDS]);
  await importLines(ctx, checklistTemplatesApi.import, {}, ['checklists.csv', ...CHECKLISTS]);
  await importLines(ctx, standardsApi.import, {}, ['standards.csv', ...STANDARDS]);
  const set = await call(ctx, prioritySetsApi.create, {
    priority_title: 'Standard response',
    priority_options: PRIORITIES,
  });
  const hours = await call(ctx, operatingHoursApi.create, {
    name: 'Estate office hours',
    periods: [1, 2, 3, 4, 5, 6].map((weekday) => ({
      weekday,
      opens: '08:00',
      closes: weekday < 6 ? '18:00' : '13:00',
    })),
  });
  return { priority_set_id: set.id, operating_hour_id: hours.id };
}
