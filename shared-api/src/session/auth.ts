import * as z from 'zod';
import { endpoint, field } from '../core';

const password = z.string({ error: 'Required' }).min(1, 'Required').max(200, 'Use at most 200 characters');
export const tokens = z.object({
  access_token: z.string(),
  token_type: z.literal('Bearer'),
  expires_in: z.number(),
});

export type Tokens = z.output<typeof tokens>;

export const authApi = {
  login: endpoint('POST /auth/login', {
    summary: 'Sign in, and receive the refresh token as an HttpOnly cookie',
    access: 'public',
    input: z.object({ email: field.email, password, web_app: z.boolean().optional() }),
    output: tokens,
  }),
  refresh: endpoint('POST /auth/refresh', {
    summary: 'Trade the refresh cookie for a new one and a new access token',
    access: 'public',
    input: field.nothing,
    output: tokens,
  }),
  logout: endpoint('POST /auth/logout', {
    summary: 'End the session that the access token or the refresh cookie belongs to',
    access: 'public',
    input: field.nothing,
    /** After single sign-on, the browser goes to `logout_url` to leave the provider too. */
    output: field.message.extend({ logout_url: z.string().optional() }),
  }),
  sendResetMail: endpoint('POST /auth/password/email', {
    summary: 'Mail a password reset link',
    access: 'public',
    input: z.object({ email: field.email }),
    output: field.message,
  }),
  resetPassword: endpoint('POST /auth/password/reset', {
    summary: 'Set a new password with a reset link',
    access: 'public',
    input: z.object({ token: field.text(), password }),
    output: field.message,
  }),
  checkResetLink: endpoint('POST /auth/password/check', {
    summary: 'Refuse a reset or invitation link that no longer works, without using it up',
    access: 'public',
    input: z.object({ token: field.text() }),
    output: field.message,
  }),
  checkSetUpLink: endpoint('POST /auth/set-up/check', {
    summary: 'Refuse a set-up link that no longer works, without using it up',
    access: 'public',
    input: z.object({ token: field.text() }),
    output: field.message,
  }),
  setUp: endpoint('POST /auth/set-up', {
    summary: 'Create the first super user and the starter roles, with the link that the server printed',
    access: 'public',
    input: z.object({
      token: field.text(),
      company: field.text(),
      name: field.text(),
      email: field.email,
      password,
    }),
    output: field.message,
  }),
  changePassword: endpoint('POST /api/users/change-password', {
    summary: "Change the caller's password, and end their other sessions",
    access: 'before-new-password',
    input: z.object({ current_password: password, password }),
    output: field.message,
  }),
  passwordExpiry: endpoint('GET /api/users/check-password-expired', {
    summary: "Say whether the caller's password has expired",
    access: 'before-new-password',
    input: field.nothing,
    output: z.object({ expired: z.boolean(), expires_at: z.string().nullable(), min_length: z.number() }),
  }),
};
