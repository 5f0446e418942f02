import * as z from 'zod';
import { endpoint, field } from '../core';

/** Only these hosts may be framed by the portal. */
const PANEL = /^https:\/\/[a-z0-9-]+\.(my\.connect\.aws|awsapps\.com\/connect)\/ccp-v2\/?$/;

const settings = z.object({
  /** Null: the contact centre is not set up. */
  ccp_url: field.optional(
    field.text().regex(PANEL, 'Enter an address such as https://your-alias.my.connect.aws/ccp-v2/'),
  ),
  region: field.optional(
    field.text(30).regex(/^[a-z]{2}(-[a-z]+)+-\d$/, 'Enter a region such as ap-southeast-1'),
  ),
  /** For instances that sign in through SAML. */
  login_url: field.optional(
    z.url({ protocol: /^https$/, error: 'Give an address that starts with https://' }).max(1000),
  ),
});

export type ConnectSettings = z.output<typeof settings>;

export const connectApi = {
  get: endpoint('GET /api/amazon-connect', {
    summary: 'Read where the Amazon Connect call panel is',
    access: 'case_management:update',
    input: field.nothing,
    output: settings,
  }),
  test: endpoint('POST /api/amazon-connect/test', {
    summary: 'Ask the saved Amazon Connect instance whether it is there',
    access: 'super-user',
    input: field.nothing,
    output: field.message,
  }),
  save: endpoint('POST /api/amazon-connect', {
    summary: 'Set where the Amazon Connect call panel is',
    access: 'super-user',
    input: settings,
    output: settings,
  }),
};
