import * as z from 'zod';
import { endpoint, field } from '../core';

export const userKinds = ['client', 'supplier', 'fm-officer', 'tenant'] as const;
export type UserKind = (typeof userKinds)[number];

const profile = z.object({
  id: z.number(),
  version: z.number(),
  name: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  department: z.string().nullable(),
  designation: z.string().nullable(),
  kind: z.enum(userKinds),
  organization: z.object({ id: z.number(), name: z.string(), is_supplier: z.boolean() }),
  mfa_required: z.boolean(),
  microsoft2fa_enable: z.boolean(),
  session_twofa: z.boolean(),
  password_expired: z.boolean(),
  /** The installation's zone, for times that belong to no contract. */
  time_zone: z.string(),
});

const duty = z.object({
  contract_id: z.number(),
  contract_name: z.string(),
  role_name: z.string(),
  location_name: z.string().nullable(),
  /** A location lies within the duty when its own `lft` is in this range of text keys. Null: anywhere. */
  lft: z.string().nullable(),
  rgt: z.string().nullable(),
  /** Permission flags by module, then by action or allowance. */
  roles: z.record(z.string(), z.record(z.string(), z.boolean())),
});

const roles = z.object({ is_super: z.boolean(), data: z.array(duty) });

export type Profile = z.output<typeof profile>;
export type Duty = z.output<typeof duty>;
export type Roles = z.output<typeof roles>;

export const profileApi = {
  get: endpoint('GET /api/users/profile', {
    summary: "Read the caller's profile",
    access: 'before-two-factor',
    input: field.nothing,
    output: profile,
  }),
  update: endpoint('POST /api/users/profile', {
    summary: "Update the caller's profile",
    changesSession: true,
    access: 'signed-in',
    input: z.object({
      version: field.version,
      name: field.text(),
      phone: field.optionalText(40),
      department: field.optionalText(),
      designation: field.optionalText(),
    }),
    output: profile,
  }),
  roles: endpoint('GET /api/roles/user', {
    summary: "Read the caller's duties and permissions",
    access: 'signed-in',
    input: field.nothing,
    output: roles,
  }),
};
