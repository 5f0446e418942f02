import { type Endpoint, pathParameters } from '@precinct/shared-api';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { businessModules } from '..';
import { usePrecinct } from '../../testing';

const api = usePrecinct();
const [supplier, rival] = [api.as('supplier'), api.as('rival')];

/** The tables of what a supplier sends and is sent, each with the column that names a row. */
const OWNED = {
  lmu_requests: 'approval_request_number',
  defect_reports: 'defect_number',
  batches: 'batch_no',
  incoming_documents: 'document_number',
  orders: 'order_number',
  ap_invoices: 'invoice_number',
  payment_vouchers: 'pv_number',
  part_replacements: 'replacement_number',
} as const;

async function recordsOfBrightline() {
  const records: { table: string; id: number; name: string }[] = [];
  for (const [table, column] of Object.entries(OWNED)) {
    const rows = await api.db
      .selectFrom(table as 'orders')
      .select(['id', `${column as 'order_number'} as name`])
      .where('supplier_id', '=', api.ids.company.brightline)
      .where('contract_id', '=', api.ids.contract.lifts)
      .orderBy('id')
      .execute();
    expect(rows).not.toHaveLength(0);
    records.push(...rows.map((row) => ({ table, ...row })));
  }
  return records;
}

test("the demo's rival, on the same contract, reads nothing of the supplier's through any call that reads", async () => {
  const records = await recordsOfBrightline();
  const words = [...records.map(({ name }) => name), 'Brightline', 'Kelvin Ong'];
  const firsts = records.filter((record, at) => records[at - 1]?.table !== record.table);
  const reads = businessModules
    .flatMap(({ routes }) => routes.map(({ endpoint }) => endpoint))
    .filter(({ method }) => method === 'GET');
  const { lifts: contract_id } = api.ids.contract;

  function inputsFor(endpoint: Endpoint) {
    const shape = Object.keys((endpoint.input as unknown as { shape?: object }).shape ?? {});
    const keys = shape.filter(
      (key) => pathParameters(endpoint.path).includes(key) || /^(order|lmu_approval_request)_id$/.test(key),
    );
    const common = { contract_id, format: 'csv', document_type: 'Invoice', limit: 1000 };
    const usual = Object.fromEntries(Object.entries(common).filter(([key]) => shape.includes(key)));
    const byId = firsts.map(({ id }) => ({ ...Object.fromEntries(keys.map((key) => [key, id])), ...usual }));
    return keys.length === 0 ? [usual] : pathParameters(endpoint.path).length > 0 ? byId : [usual, ...byId];
  }

  const leaks: string[] = [];
  let seenByOwner = 0;
  for (const endpoint of reads) {
    for (const input of inputsFor(endpoint)) {
      const { statusCode, body } = await rival.send(endpoint, input);
      if (statusCode === 403) break;
      const leaked = words.find((word) => body.includes(word));
      if (leaked) leaks.push(`${endpoint.path} ${JSON.stringify(input)}: ${leaked}`);
      if (
        endpoint.path.includes('lmu-adhoc') &&
        (await supplier.send(endpoint, input)).body.includes('Brightline')
      )
        seenByOwner += 1;
    }
  }
  expect(leaks).toEqual([]);
  expect(seenByOwner).toBeGreaterThan(5);

  for (const { table, id } of records)
    expect([
      table,
      (await rival.send(attachmentsApi.list, { attachable_type: table, attachable_id: id })).statusCode,
    ]).toEqual([table, 404]);
});
