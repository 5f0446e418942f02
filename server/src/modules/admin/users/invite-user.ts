import type { ParsedInputOf } from '@precinct/shared-api';
import type { usersApi } from '@precinct/shared-api/admin';
import {
  authorize,
  type Context,
  insertRecord,
  passwordLink,
  queueMail,
  refuse,
  requireContract,
  requireLocation,
} from '../../../platform';
import { duties } from '../duties/duties';

const INVITATION_DAYS = 7;

export async function inviteUser(
  ctx: Context,
  input: ParsedInputOf<typeof usersApi.create>,
): Promise<{ id: number }> {
  const { contract_id, role_id, property_id, organisation_id, ...person } = input;
  const contract = await requireContract(ctx, contract_id);
  authorize(
    ctx.actor,
    'users:create',
    property_id ? await requireLocation(ctx, contract_id, property_id) : { contract_id },
  );
  const company = await ctx.db
    .selectFrom('organizations')
    .selectAll()
    .where('id', '=', organisation_id)
    .executeTakeFirst();
  if (!company?.active) refuse('Choose an active company', 'organisation_id');
  // The company decides what a user sees, so it has to agree with their kind.
  if (company.is_supplier !== (person.kind === 'supplier'))
    refuse(
      `${company.name} is ${company.is_supplier ? 'a supplier, so its users are supplier staff' : 'not a supplier'}`,
      'organisation_id',
    );

  const { id } = await insertRecord(ctx, 'users', { ...person, organization_id: organisation_id });
  await duties.create(ctx, { contract_id, user_id: id, role_id, property_id });
  await queueMail(ctx, {
    to: person.email,
    subject: 'Your Precinct account',
    body: [
      `Hello ${person.name},`,
      `${ctx.actor.name} has added you to ${contract.name} in Precinct. Choose your password here. The link works once, for ${INVITATION_DAYS} days.`,
      await passwordLink(ctx, id, INVITATION_DAYS * 24 * 60),
    ].join('\n\n'),
  });
  return { id };
}
