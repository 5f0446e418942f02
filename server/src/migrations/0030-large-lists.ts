const CHANGES = {
  insert: 'new table as added',
  update: 'old table as removed new table as added',
  delete: 'old table as removed',
};

/** One trigger for each kind of statement. `body` gets its changed rows, with a `change` of 1 for a new row and -1 for an old one. */
function afterStatements(name: string, table: string, body: (changed: string) => string): string {
  return Object.entries(CHANGES)
    .map(([kind, tables]) => {
      const changed = [
        ...(kind === 'delete' ? [] : ['select *, 1 as change from added']),
        ...(kind === 'insert' ? [] : ['select *, -1 as change from removed']),
      ];
      return /* sql */ `
create function ${name}_on_${kind}() returns trigger language plpgsql as $$
begin
  ${body(`(${changed.join(' union all ')}) as changed`)};
  return null;
end $$;
create trigger ${name}_on_${kind} after ${kind} on ${table} referencing ${tables}
  for each statement execute function ${name}_on_${kind}();`;
    })
    .join('\n');
}

/** Writers only add rows to a tally, so they never wait for each other. */
const tally = (name: string, table: string, columns: string, groups: string): string => /* sql */ `
create table ${name} as select ${columns}, count(*)::int as tally from ${table} group by ${groups};
${afterStatements(
  name,
  table,
  (changed) =>
    `insert into ${name} select ${columns}, sum(change) from ${changed} group by ${groups} having sum(change) <> 0`,
)}`;

const placeInvoices = (ids: string): string => /* sql */ `
  update ap_invoices set sole_property_id = placed.property_id
  from (select distinct id from (${ids}) as ids(id)) as touched, lateral (
    select case when count(distinct property_id) = 1 then min(property_id) end as property_id
    from ap_invoice_lines line join order_items item on item.id = order_item_id join orders on orders.id = order_id
    where ap_invoice_id = touched.id
  ) as placed
  where ap_invoices.id = touched.id and sole_property_id is distinct from placed.property_id`;

export const largeLists = /* sql */ `
-- Its equipment_id says only whether there is one.
${tally('job_tallies', 'jobs', 'contract_id, job_status, supplier_id, origin, is_late, sign(equipment_id)::int as equipment_id', '1, 2, 3, 4, 5, 6')}
${tally('case_tallies', 'cases', 'contract_id, status', '1, 2')}
${tally('order_tallies', 'orders', 'contract_id, order_type, order_status', '1, 2, 3')}

-- The place of all its orders, if they share one. It spares a duty on a subtree from reading every invoice's lines.
alter table ap_invoices add sole_property_id int references properties on delete set null;
${placeInvoices('select id from ap_invoices')};
${afterStatements('place_invoices', 'ap_invoice_lines', (changed) => placeInvoices(`select ap_invoice_id from ${changed}`))}
create function place_invoices_of_order() returns trigger language plpgsql as $$
begin
  ${placeInvoices('select ap_invoice_id from ap_invoice_lines join order_items item on item.id = order_item_id where order_id = new.id')};
  return null;
end $$;
create trigger place_invoices after update of property_id on orders
  for each row when (old.property_id <> new.property_id) execute function place_invoices_of_order();

-- A list that is sorted by another table's column is read from that table's index.
create index on properties (name);
create index on properties (root_path);
create index on properties (postal_code);
create index on equipment (equipment_tag);
create index on programmes (name);
create index on organizations (name);
create index on teams (name);
create index on users (name);
create index on contracts (name);
create index on service_categories (name);

-- With the columns of the scope, so that a range is counted without reading the table.
drop index jobs_planned_date_id_idx;
create index on jobs (planned_date, id) include (contract_id, property_id, job_status, is_late);
create index jobs_open_idx on jobs (planned_date, id) include (contract_id, property_id)
  where job_status in ('Pending', 'Planned', 'Due', 'Started', 'End');
create index on jobs (due_from, id) include (contract_id, property_id, planned_date);
create index on jobs (due_by, id) include (contract_id, property_id, planned_date, job_status);
${['started_at', 'completed_at', 'verified_at', 'score']
  .map(
    (column) =>
      `create index on jobs (${column}, id) include (contract_id, property_id, planned_date) where ${column} is not null;`,
  )
  .join('\n')}
create index on jobs (contract_id, id) include (property_id, planned_date);
create index on jobs (job_status, id);
create index on jobs (origin, id);
create index on jobs (is_late, id);
create index on jobs (maintenance_id);
create index on jobs (supplier_id) where supplier_id is not null;
create index on jobs (team_in_charge_id) where team_in_charge_id is not null;
create index on jobs (staff_in_charge_id) where staff_in_charge_id is not null;
drop index jobs_property_id_idx;
create index on jobs (property_id, contract_id, job_status, planned_date);

drop index cases_property_id_idx, cases_property_id_idx1, cases_reported_at_id_idx;
-- A case's row is wide. The reports, and the views that read every case, get by with this.
create index on cases (reported_at, id) include (contract_id, property_id, status, service_category_id, avenue_of_feedback, rating);
create index on cases (property_id, contract_id, status);
create index on cases (contract_id, case_number) where status not in ('Closed', 'Cancelled');
create index on cases (status) where status <> 'Closed';
create index on cases (recorded_by);
create index on cases (service_category_id);
create index on cases (nature_feedback_id) where nature_feedback_id is not null;
create index on cases (fault_type_id) where fault_type_id is not null;
create index on cases (requestor_type_id) where requestor_type_id is not null;
create index on cases (requestor_company_id) where requestor_company_id is not null;
drop index orders_property_id_idx;
create index on orders (property_id, contract_id, order_type, order_status);
create index on orders (contract_id, order_number);
create index on orders (fm_officer_id);
`;
