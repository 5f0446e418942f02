import { twoFactorApi } from '@precinct/shared-api/session';
import QRCode from 'qrcode';
import { type Context, inTransaction } from '../context';
import { ApiError } from '../errors';
import { OWN_TRANSACTIONS, type Route, route } from '../http/route';
import { confirmPassword } from './passwords';
import type { Session } from './sessions';
import { throttled } from './throttle';
import {
  confirmEnrolment,
  recoveryCodesLeft,
  spendCode,
  spendRecoveryCode,
  startEnrolment,
  switchOffTwoFactor,
} from './two-factor';
import { recordActivity } from './user-activity';

/** Marks the session as checked, if the proof does not throw. */
function passWith<Result>(
  ctx: Context,
  session: Session,
  proof: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  return throttled(ctx, [{ key: `two-factor ${ctx.actor.id}`, attempts: 10 }], () =>
    inTransaction(ctx, async (trx) => {
      const result = await proof(trx);
      await trx.db
        .updateTable('sessions')
        .set({ two_factor_passed: true })
        .where('id', '=', session.id)
        .execute();
      return result;
    }).catch(async (error: unknown) => {
      if (error instanceof ApiError && session.mfaEnabled)
        await recordActivity(ctx, ctx.actor.id, 'wrong two-factor code');
      throw error;
    }),
  );
}

export const twoFactorRoutes: Route[] = [
  route(twoFactorApi.status, async (ctx, _input, session) => ({
    mfa_required: session.mfaRequired,
    microsoft2fa_enable: session.mfaEnabled,
    session_twofa: session.twoFactorPassed,
    recovery_codes_left: await recoveryCodesLeft(ctx),
  })),

  route(
    twoFactorApi.startEnrolment,
    async (ctx) => {
      const enrolment = await startEnrolment(ctx);
      return {
        ...enrolment,
        qr_code: await QRCode.toDataURL(enrolment.otpauth_url, { margin: 2, scale: 6 }),
      };
    },
    OWN_TRANSACTIONS,
  ),

  route(
    twoFactorApi.confirmEnrolment,
    async (ctx, { code }, session) => ({
      recovery_codes: await passWith(ctx, session, (trx) => confirmEnrolment(trx, code, session.id)),
    }),
    OWN_TRANSACTIONS,
  ),

  route(
    twoFactorApi.verify,
    async (ctx, { code }, session) => {
      await passWith(ctx, session, (trx) => spendCode(trx, code, 'totp_secret'));
      return { message: 'Code accepted' };
    },
    OWN_TRANSACTIONS,
  ),

  route(
    twoFactorApi.recover,
    async (ctx, { code }, session) => {
      await passWith(ctx, session, (trx) => spendRecoveryCode(trx, code));
      return { recovery_codes_left: await recoveryCodesLeft(ctx) };
    },
    OWN_TRANSACTIONS,
  ),

  route(
    twoFactorApi.disable,
    async (ctx, { password }) => {
      await confirmPassword(ctx, password, 'password');
      await inTransaction(ctx, switchOffTwoFactor);
      return { message: 'Two-factor authentication is off' };
    },
    OWN_TRANSACTIONS,
  ),
];
