import * as z from 'zod';
import { endpoint, field } from '../core';

const withCode = z.object({ code: field.text(40) });
const recoveryCodes = z.object({ recovery_codes: z.array(z.string()) });

export const twoFactorApi = {
  status: endpoint('GET /api/users/mfa', {
    summary: "Read the caller's two-factor state",
    access: 'before-two-factor',
    input: field.nothing,
    output: z.object({
      mfa_required: z.boolean(),
      microsoft2fa_enable: z.boolean(),
      session_twofa: z.boolean(),
      recovery_codes_left: z.number(),
    }),
  }),
  startEnrolment: endpoint('POST /api/users/qr-code', {
    summary: 'Start two-factor enrolment with a new secret',
    access: 'before-two-factor',
    input: field.nothing,
    output: z.object({ secret: z.string(), otpauth_url: z.string(), qr_code: z.string() }),
  }),
  confirmEnrolment: endpoint('POST /api/users/mfa', {
    summary: 'Switch two-factor on with a first code',
    access: 'before-two-factor',
    input: withCode,
    output: recoveryCodes,
  }),
  verify: endpoint('POST /api/users/verify-code', {
    summary: "Pass the session's two-factor check with an authenticator code",
    access: 'before-two-factor',
    input: withCode,
    output: field.message,
  }),
  recover: endpoint('POST /api/users/recover-secret', {
    summary: "Pass the session's two-factor check with a recovery code",
    access: 'before-two-factor',
    input: withCode,
    output: z.object({ recovery_codes_left: z.number() }),
  }),
  disable: endpoint('POST /api/users/disable-two-factor-auth', {
    summary: 'Switch two-factor off, or start again with a new phone where it is required',
    access: 'signed-in',
    input: z.object({ password: z.string({ error: 'Required' }).min(1, 'Required').max(200) }),
    output: field.message,
  }),
};
