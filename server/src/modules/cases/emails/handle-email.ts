import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import type { emailsApi } from '@precinct/shared-api/cases';
import { type EmailRow } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  eachOrSkip,
  refuse,
  requireReferences,
  updateRecord,
  whyNotAllowed,
} from '../../../platform';
import { notifyUsers } from '../../notifications';
import { lockToUpdate } from '../lock-case';
import { staffWith } from '../route-case';
import { emailList, lockEmail, placeOf } from './email-list';
import { linkThread } from './find-thread';

async function assignEmail(ctx: Context, row: EmailRow, personId: number | null): Promise<void> {
  authorize(ctx.actor, 'email_management:assign_email', placeOf(row));
  const about = await ctx.db
    .selectFrom('cases')
    .select('property_id')
    .where('id', '=', row.case_id)
    .executeTakeFirst();
  const able = staffWith(ctx.db, 'email_management:being_assign_email', {
    contract_id: row.contract_id,
    property_id: about?.property_id ?? null,
  });
  if (personId && !(await able.where('id', '=', personId).executeTakeFirst()))
    refuse('Choose someone whose duty lets them be assigned this mail', 'person_in_charge_id');
  await updateRecord(
    ctx,
    'emails',
    { id: row.id },
    { person_in_charge_id: personId, assigned_by_id: personId && ctx.actor.id },
  );
  if (!personId || personId === ctx.actor.id) return;
  const link = `/case/emails/${row.is_incoming ? row.mail_box : 'outbox'}?email=${row.id}`;
  await notifyUsers(ctx, [personId], {
    title: `${ctx.actor.name} assigned you a mail`,
    body: `${row.from}: ${row.subject}`,
    link,
  });
}

export async function updateEmail(
  ctx: Context,
  { id, person_in_charge_id, next_action_id, case_id }: ParsedInputOf<typeof emailsApi.update>,
): Promise<void> {
  const before = await lockEmail(ctx, id);
  if (next_action_id !== undefined) {
    await requireReferences(
      ctx,
      before.contract_id,
      { next_action_id },
      { next_action_id: 'email_statuses' },
    );
    await updateRecord(ctx, 'emails', { id }, { next_action_id });
  }
  if (case_id !== undefined && case_id !== before.case_id) {
    if (case_id === null)
      authorize(ctx.actor, 'email_management:update', { contract_id: before.contract_id });
    await linkThread(ctx, before, case_id === null ? null : await lockToUpdate(ctx, { id: case_id }));
  }
  if (person_in_charge_id !== undefined && person_in_charge_id !== before.person_in_charge_id)
    await assignEmail(ctx, await emailList.one(ctx, { id }), person_in_charge_id);
}

export function handleEmails(
  ctx: Context,
  { person_in_charge_id, to_case_id, ...selection }: ParsedInputOf<typeof emailsApi.handle>,
): Promise<BulkResult> {
  if (!person_in_charge_id && !to_case_id) refuse('Choose a person or a case');
  return emailList.bulk(ctx, selection, {
    whyNot: (row) => whyNotAllowed(ctx.actor, 'email_management:update', placeOf(row)),
    run: (rows) =>
      eachOrSkip(
        ctx,
        rows,
        ({ subject }) => subject,
        ({ id }) => updateEmail(ctx, { id, person_in_charge_id, case_id: to_case_id }),
      ),
  });
}

export async function setRead({ db }: Context, ids: number[], is_read: boolean): Promise<void> {
  await db
    .updateTable('emails')
    .set({ is_read })
    .where(sql<boolean>`is_incoming and id = any(${ids})`)
    .execute();
}

export function markEmails(
  ctx: Context,
  selection: ParsedInputOf<typeof emailsApi.markRead>,
  isRead: boolean,
): Promise<BulkResult> {
  return emailList.bulk(ctx, selection, {
    whyNot: (row) =>
      row.is_incoming
        ? whyNotAllowed(ctx.actor, 'email_management:update', placeOf(row))
        : 'It is outgoing mail',
    async run(rows) {
      await setRead(
        ctx,
        rows.map(({ id }) => id),
        isRead,
      );
      return { total: rows.length, skipped: [] };
    },
  });
}
