import {
  eventTriggersApi,
  type NoticeModule,
  type NoticeSubject,
  noticeSubjects,
  parametersOf,
  triggerList,
} from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import { defineList, type Route, route } from '../../platform';

/** The triggers as rows, so that they filter, sort and join as any table does. */
export const TRIGGERS = sql<{
  id: number;
  name: string;
  module: NoticeModule;
  parties: string;
  repeats_until: string | null;
}>`(
  select * from jsonb_to_recordset(${JSON.stringify(
    triggerList.map(({ id, name, subject, repeatsUntil }) => ({
      id,
      name,
      repeats_until: repeatsUntil,
      module: noticeSubjects[subject].module,
      parties: noticeSubjects[subject].parties.join(', '),
    })),
  )}) as given (id int, name text, module text, parties text, repeats_until text)
)`;

const parameters = Object.entries(noticeSubjects)
  .flatMap(([subject, { module }]) =>
    parametersOf(subject as NoticeSubject).map((parameter) => ({ ...parameter, subject, module })),
  )
  .map((parameter, at) => ({ ...parameter, id: at + 1 }));

const PARAMETERS = sql<(typeof parameters)[number]>`(
  select * from jsonb_to_recordset(${JSON.stringify(parameters)})
  as given (id int, name text, subject text, module text, description text, example text)
)`;

const TEMPLATE_COUNT = sql<number>`(
  select count(*)::int from notification_templates where event_trigger_id = event.id and contract_id is null and active
)`;

export const triggerRoutes: Route[] = [
  route(
    eventTriggersApi.list,
    defineList(eventTriggersApi.list, ({ db }) =>
      db.selectFrom(TRIGGERS.as('event')).selectAll().select(TEMPLATE_COUNT.as('template_count')),
    ).page,
  ),
  route(
    eventTriggersApi.parameters,
    defineList(eventTriggersApi.parameters, ({ db }) => db.selectFrom(PARAMETERS.as('parameter')).selectAll())
      .page,
  ),
];
