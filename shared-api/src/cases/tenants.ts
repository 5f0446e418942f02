import * as z from 'zod';
import { byContract, inContract, locationColumns } from '../contracts/places';
import { column, endpoint, field, pageOf, resourceEndpoints, ruleFor } from '../core';

const siteRow = z.object({
  ...locationColumns,
  name: column.text('Site'),
  welcome: column.text('Welcome text').nullable(),
  is_listed: column.boolean('Offered without the code'),
  active: column.boolean('Active'),
  /** What its QR code opens. */
  url: column.text('Link'),
  case_count: column.number('Cases'),
});

export type TenantSite = z.output<typeof siteRow>;

const sites = resourceEndpoints('/api/tenant-site', {
  noun: ['tenant site', 'tenant sites'],
  modules: ['tenant_site'],
  row: siteRow,
  params: byContract,
  defaultSort: { column: 'name', direction: 'asc' },
  fixed: inContract.shape,
  details: {
    property_id: field.id,
    name: field.text(100),
    welcome: field.optionalText(500),
    is_listed: field.flag(),
    active: field.flag(true),
  },
});

export const tenantSitesApi = {
  ...sites,
  poster: endpoint('GET /api/tenant-site/qr-code/{id}', {
    summary: "Print a site's poster with its QR code",
    ...ruleFor(sites, 'read'),
    input: field.byId,
    output: 'file',
  }),
  renew: endpoint('POST /api/tenant-site/{id}/renew', {
    summary: 'Give a site a new code. Its old posters stop working',
    ...ruleFor(sites, 'update'),
    input: field.byId,
    output: siteRow,
  }),
};

export const TENANT_PHOTOS = 5;
export const TENANT_PHOTO_BYTES = 10 * 1024 * 1024;

const token = field.text(100);
const named = z.object({ id: z.number(), name: z.string() });

const publicSite = named.extend({
  site: z.string(),
  contract_name: z.string(),
  welcome: z.string().nullable(),
});

export type PublicSite = z.output<typeof publicSite>;

const knownOutage = z.object({
  nature_feedback_id: z.number(),
  nature: z.string(),
  block_id: z.number(),
  block: z.string(),
  reported_at: z.string(),
  time_zone: z.string(),
  is_handled: z.boolean(),
});

export type KnownOutage = z.output<typeof knownOutage>;

export const progressSteps = ['Received', 'Being handled', 'Work ordered', 'Done', 'Cancelled'] as const;

const progress = z.object({
  case_number: z.string(),
  contract_name: z.string(),
  location: z.string(),
  feedback_detail: z.string(),
  steps: z.array(z.object({ name: z.enum(progressSteps), at: z.string() })),
  /** When the work should be done, while it is not. */
  expected_by: z.string().nullable(),
  rating: z.number().nullable(),
  can_rate: z.boolean(),
  /** It was known already, and this report follows the first. */
  was_known: z.boolean(),
  time_zone: z.string(),
});

export type CaseProgress = z.output<typeof progress>;

const open = { access: 'public' } as const;

/** For people without an account. A site's token or a case's key is their only right, and every call is rate-limited. */
export const tenantsApi = {
  sites: endpoint('GET /api/tenants/properties', {
    summary:
      'Read the site of a QR code, or list those that are offered without one. The id is that of its location',
    ...open,
    input: z.object({ site: token.optional() }),
    output: pageOf(publicSite),
  }),
  location: endpoint('GET /api/tenants/properties/{id}', {
    summary:
      'Read a location of a site, with those directly beneath it and the kinds of fault to choose from',
    ...open,
    input: z.object({ id: field.id, site: token }),
    output: named.extend({
      items: z.array(named),
      natures: z.array(named),
      /** The block that it is or lies in. */ block_id: z.number().nullable(),
      outages: z.array(knownOutage),
    }),
  }),
  raise: endpoint('POST /api/tenants/raise-case', {
    summary: 'Report a fault',
    ...open,
    input: z.object({
      site: token,
      /** The site's own location, unless given. */
      property_id: field.optional(field.id),
      other_locations: field.optionalText(),
      nature_feedback_id: field.optional(field.id),
      feedback_detail: field.text(2000),
      requestor: z
        .strictObject({
          name: field.optionalText(100),
          phone: field.optional(field.phone),
          email: field.optional(field.email),
        })
        .prefault({}),
      attachments: z
        .array(field.file().refine(({ size }) => size <= TENANT_PHOTO_BYTES, 'A photo can be at most 10 MB'))
        .max(TENANT_PHOTOS, `Send at most ${TENANT_PHOTOS} photos`)
        .default([]),
      /** It is not the outage that is known at the block, so it gets a case of its own. */
      is_separate: field.flag(),
      /** Made up by the page. Sending the same one again gives the same case. */
      request_key: field.optional(field.text(100).min(24, 'Use at least 24 random characters')),
    }),
    output: z.object({ case_number: z.string(), key: z.string() }),
  }),
  follow: endpoint('GET /api/tenants/case', {
    summary: 'See how far a case has come',
    ...open,
    input: z.object({ key: token }),
    output: progress,
  }),
  rate: endpoint('POST /api/tenants/case/rating', {
    summary: 'Rate the fix, once',
    ...open,
    input: z.object({ key: token, rating: field.wholeNumber(1, 5), comment: field.optionalText(1000) }),
    output: progress,
  }),
};
