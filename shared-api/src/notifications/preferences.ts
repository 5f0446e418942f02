import * as z from 'zod';
import { endpoint, field } from '../core';
import { media } from './templates';

const preference = z.object({
  event_trigger_id: z.number(),
  name: z.string(),
  module: z.string(),
  /** Only those by which a template tells of it. */
  media: z.array(z.object({ medium: z.enum(media), is_on: z.boolean() })),
});

export type NotificationPreference = z.output<typeof preference>;

const output = z.object({ items: z.array(preference) });

/** Each of a supplier's users chooses what reaches them. The estate's templates decide that for its own staff. */
export const notificationPreferencesApi = {
  list: endpoint('GET /api/notification-preferences', {
    summary: "What a supplier's user is told of, and how",
    access: 'signed-in',
    input: field.nothing,
    output,
  }),
  set: endpoint('PUT /api/notification-preferences', {
    summary: "Turn one kind of notification on or off, for the supplier's user who calls",
    access: 'signed-in',
    input: z.object({ event_trigger_id: field.id, medium: field.oneOf(media), is_on: z.boolean() }),
    output,
  }),
};
