import { type PaymentSource, sourcesApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import { defineList, given, onWholeContract, type Route, route } from '../../../platform';
import { PAYEE, payeeJoins } from '../payees/payee-columns';
import { drawnOn, IS_FOR_BREACH } from './draws';

export const sourceList = defineList(
  sourcesApi.list,
  ({ actor }, { contract_id, pay_to_type, pay_to_id, due_by }) => {
    const payee = pay_to_type === 'Other' ? 'doc.payee_id' : 'doc.supplier_id';
    return sql<PaymentSource>`(
    select doc.id, doc.contract_id, item_type, document_id, item_number, item_date, due_date, is_held, ${PAYEE},
      reference as item_reference_number, doc.description as item_description, contracts.name as contract_name,
      sign * total as item_total, sign * (total - allocated) as balance, ${drawnOn(sql`doc.id`)} as payment_voucher,
      ${IS_FOR_BREACH} as is_for_breach
    from payables doc join contracts on contracts.id = doc.contract_id ${payeeJoins(true)}
    where is_live and settled < total and ${onWholeContract(actor, ['payment_voucher:read', 'offset_document:read'], 'doc.contract_id')}
      and ${given('doc.contract_id', contract_id)} and ${given(payee, pay_to_id)}
      and ${pay_to_type ? sql`${sql.ref(payee)} is not null` : sql`true`}
      and ${due_by ? sql`sign = 1 and allocated < total and due_date <= ${due_by}` : sql`true`}
  )`;
  },
);

export const sourceRoutes: Route[] = [
  route(sourcesApi.list, sourceList.page),
  route(sourcesApi.export, sourceList.export),
];
