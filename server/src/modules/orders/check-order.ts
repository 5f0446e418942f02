import { addDays, formatDate, type ParsedInputOf, type Permission, startOfMonth } from '@precinct/shared-api';
import type { ordersApi } from '@precinct/shared-api/orders';
import type { Updateable } from 'kysely';
import { authorize, type Context, fold, isStaff, refuse, type Tables } from '../../platform';
import {
  coveringContract,
  departmentAt,
  requireAsset,
  requireSupplier,
  requireWorkPlace,
  slaTargets,
} from '../contracts';
import type { WantedLine } from './lines/plan-lines';

export type OrderDetails = Omit<
  ParsedInputOf<typeof ordersApi.create>,
  'lines' | 'order_status' | 'case_id' | 'confirmed'
>;

export type CheckedOrder = Required<
  Pick<Updateable<Tables['orders']>, keyof OrderDetails | 'supplier_contract_id' | 'department_code'>
>;

interface Checks {
  /** Null: its approval elsewhere stands for the permission. */
  permission: Permission | null;
  lines: WantedLine[];
  /** Of an order that exists. These were checked when they were set. */
  before?: Pick<OrderDetails, 'order_issue_date' | 'equipment_id'>;
}

function checkDate(date: string, today: string, backdateDays: number | null): void {
  if (date > today) refuse("An order's date cannot be in the future", 'order_issue_date');
  const earliest = backdateDays === null ? date : addDays(today, -backdateDays);
  if (date < earliest)
    refuse(`On this contract, an order cannot be dated before ${formatDate(earliest)}`, 'order_issue_date');
}

/** Work is at the order's own location, or where each of its jobs is. */
function placesOfJobs({ db }: Context, lines: WantedLine[]): Promise<{ lft: string; name: string }[]> {
  const jobIds = [0, ...lines.flatMap(({ job_id }) => job_id ?? [])];
  const places = db.selectFrom('jobs').select('property_id').where('id', 'in', jobIds);
  return db.selectFrom('properties').select(['lft', 'name']).where('id', 'in', places).execute();
}

/** Checks what an order says and that the actor may order it there, and fills in what follows from it. */
export async function checkOrder(
  ctx: Context,
  input: OrderDetails,
  { permission, lines, before }: Checks,
): Promise<CheckedOrder> {
  const { actor } = ctx;
  const { contract_id, property_id, supplier_id, equipment_id, service_category_id, order_type, fee_month } =
    input;
  const { contract, settings, location, today } = await requireWorkPlace(ctx, permission, input);
  if (actor.isSupplier) authorize(actor, 'order:allow_supplier_create_order', location);
  const supplier = await requireSupplier(ctx, contract_id, supplier_id);
  if (!supplier.isActive) refuse(`${supplier.name} no longer takes work on this contract`, 'supplier_id');
  const date = input.order_issue_date ?? today;
  if (date !== before?.order_issue_date) checkDate(date, today, settings.backdate_days);
  if (equipment_id) await requireAsset(ctx, input, equipment_id);
  if (fee_month && order_type !== 'Preventive')
    refuse('Only a preventive order has a fixed fee', 'fee_month');
  if (input.is_emergency && !isStaff(actor))
    refuse("Only the estate's staff can declare an emergency", 'is_emergency');

  const jobPlaces = await placesOfJobs(ctx, lines);
  const work = {
    ...input,
    date,
    locations: jobPlaces.length > 0 ? jobPlaces : [location],
    rateIds: lines.flatMap(({ sor_item_id }) => sor_item_id ?? []),
  };
  const { priority } = await slaTargets(ctx, {
    contract,
    settings,
    service_category_id,
    priority: [input.priority, 'priority'],
    start: ctx.now,
  });
  return {
    contract_id,
    property_id,
    supplier_id,
    equipment_id,
    service_category_id,
    order_type,
    priority,
    description: input.description,
    service_location: input.service_location,
    order_issue_date: date,
    is_emergency: input.is_emergency ?? (isStaff(actor) && fold(priority) === 'emergency'),
    fee_month: fee_month && startOfMonth(fee_month),
    supplier_contract_id: await coveringContract(ctx, work, supplier.name),
    department_code: await departmentAt(ctx, location.lft),
  };
}
