import {
  audit,
  endSessionsOf,
  forgetTwoFactor,
  inTransaction,
  passwordLink,
  refuse,
  type SystemContext,
  unlockAccount,
  updateRecord,
} from '../../../platform';

const LINK_MINUTES = 60;

/** For the operator's command line. It undoes all that can keep a super user out. */
export function recoverSuperUser(system: SystemContext, address: string): Promise<string> {
  return inTransaction(system, async (ctx) => {
    const supers = await ctx.db
      .selectFrom('users')
      .selectAll()
      .where('is_super', '=', true)
      .orderBy('email')
      .execute();
    const { id, name, email, organization_id } =
      supers.find((user) => user.email === address.toLowerCase()) ??
      refuse(
        `${address} is not a super user. These are: ${supers.map((user) => user.email).join(', ') || 'none yet'}`,
      );
    await updateRecord(ctx, 'users', { id }, { active: true });
    await updateRecord(ctx, 'organizations', { id: organization_id }, { active: true });
    await forgetTwoFactor(ctx, id);
    await unlockAccount(ctx, email);
    await endSessionsOf(ctx, id);
    await ctx.db.deleteFrom('throttles').execute();
    await audit(ctx, [{ action: 'recover from the command line', table: 'users', id }]);
    return `${name} is unlocked, and has no two-factor. This link sets their password, once, within an hour:\n${await passwordLink(ctx, id, LINK_MINUTES)}`;
  });
}
