import { formatInstant } from '@precinct/shared-api';
import { withIds } from '../../platform';
import { defineNotices } from '../notifications';
import { mailAutomatically } from './emails/mail-automatically';
import { followKey } from './follow-key';

/** Of cases that are told of together, a requestor hears about the first of theirs only. */
export const caseNotices = defineNotices('case', async (ctx, ids) => {
  const cases = await ctx.db
    .selectFrom('cases')
    .innerJoin('contracts', 'contracts.id', 'cases.contract_id')
    .innerJoin('properties', 'properties.id', 'cases.property_id')
    .leftJoin('users as person', 'person.id', 'cases.person_in_charge_id')
    .selectAll('cases')
    .select(['time_zone', 'root_path', 'person.name as person_in_charge'])
    .where(withIds(ids, 'cases.id'))
    .orderBy('cases.id')
    .execute();

  return cases.map((row, at) => {
    const { id, contract_id, property_id, case_number, status, due_at, person_in_charge } = row;
    const isFirst = (key: `requestor_${'user_id' | 'email' | 'phone'}`): boolean =>
      cases.findIndex((other) => other[key] === row[key]) === at;
    return {
      ids: [id],
      contract_id,
      property_id,
      supplier_id: null,
      page: `/v2/case/${id}`,
      state: [status, row.person_in_charge_id, due_at].join(),
      values: {
        case_number,
        status,
        person_in_charge,
        priority: row.priority_name,
        requestor: row.requestor_name,
        feedback: row.feedback_detail,
        location: row.root_path,
        due: due_at && formatInstant(due_at, row.time_zone),
        follow_link: `${ctx.services.config.publicUrl}/#/tenants?case=${followKey(ctx, id)}`,
      },
      users: { 'Person in charge': [row.person_in_charge_id], Author: [row.recorded_by] },
      requestor: {
        user_id: isFirst('requestor_user_id') ? row.requestor_user_id : null,
        email: isFirst('requestor_email') ? row.requestor_email : null,
        phone: isFirst('requestor_phone') ? row.requestor_phone : null,
      },
      mail: (letter, trigger) =>
        mailAutomatically(ctx, row, letter, { isAcknowledgement: trigger === 'case_logged' }),
    };
  });
});
