import { mailOutboxApi } from '@precinct/shared-api/platform';
import { type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';

const outbox = defineList(mailOutboxApi.list, ({ db }) => db.selectFrom('mail_outbox').selectAll());

export const outboxRoutes: Route[] = [
  route(mailOutboxApi.list, outbox.page),
  route(mailOutboxApi.get, async (ctx, { id }) => {
    const mail = await outbox.one(ctx, { id });
    return { ...mail, body: ctx.services.secrets.decrypt(mail.body) };
  }),
];
