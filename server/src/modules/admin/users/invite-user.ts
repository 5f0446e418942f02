import type { ParsedInputOf } from '@precinct/shared-api';
import type { usersApi } from '@precinct/shared-api/admin';
import type { UserKind } from '@precinct/shared-api/session';
import {
  authorize,
  type Context,
  forgetPasswordLinks,
  insertRecord,
  mailSettings,
  passwordLink,
  providerName,
  queueMail,
  refuse,
  requireContract,
  requireLocation,
} from '../../../platform';
import { duties } from '../duties/duties';

const INVITATION_DAYS = 7;

/** The company decides what a user sees, so it has to agree with their kind. */
export async function checkCompany({ db }: Context, id: number, kind: UserKind): Promise<void> {
  const company = await db.selectFrom('organizations').selectAll().where('id', '=', id).executeTakeFirst();
  if (!company?.active) refuse('Choose an active company', 'organisation_id');
  if (company.is_supplier !== (kind === 'supplier'))
    refuse(
      `${company.name} is ${company.is_supplier ? 'a supplier, so its users are supplier staff' : 'not a supplier'}`,
      'organisation_id',
    );
}

/** An earlier invitation stops working. */
export async function mailInvitation(
  ctx: Context,
  user: { id: number; name: string; email: string },
  contractName?: string,
): Promise<void> {
  await forgetPasswordLinks(ctx, user.id);
  const provider = await providerName(ctx);
  await queueMail(ctx, {
    to: user.email,
    subject: 'Your Precinct account',
    body: [
      `Hello ${user.name},`,
      `${ctx.actor.name} has added you to ${contractName ? `${contractName} in ` : ''}Precinct. Choose your password here. The link works once, for ${INVITATION_DAYS} days.`,
      await passwordLink(ctx, user.id, INVITATION_DAYS * 24 * 60),
      ...(provider
        ? [
            `If you can sign in with ${provider}, you need no password: ${ctx.services.config.publicUrl}/#/uni-login`,
          ]
        : []),
    ].join('\n\n'),
  });
}

export async function inviteUser(
  ctx: Context,
  input: ParsedInputOf<typeof usersApi.create>,
): Promise<{ id: number; is_mailed: boolean }> {
  const { contract_id, role_id, property_id, organisation_id, ...person } = input;
  // Without a duty the user would be out of their inviter's sight at once.
  if (!contract_id && (role_id || !ctx.actor.isSuper)) refuse('Choose a contract', 'contract_id');
  const contract = contract_id ? await requireContract(ctx, contract_id) : undefined;
  if (contract_id)
    authorize(
      ctx.actor,
      'users:create',
      property_id ? await requireLocation(ctx, contract_id, property_id) : { contract_id },
    );
  await checkCompany(ctx, organisation_id, person.kind);

  const user = await insertRecord(ctx, 'users', { ...person, organization_id: organisation_id });
  if (contract_id)
    await duties.create(ctx, {
      contract_id,
      user_id: user.id,
      role_id: role_id ?? refuse('Choose a role', 'role_id'),
      property_id,
    });
  await mailInvitation(ctx, user, contract?.name);
  return { id: user.id, is_mailed: Boolean((await mailSettings.read(ctx)).host) };
}
