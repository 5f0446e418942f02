import type { OutputOf, ParsedInputOf } from '@precinct/shared-api';
import { type Mailbox, mailboxesApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  anywhere,
  authorizeChange,
  checkMailServer,
  type Context,
  countAttempt,
  defineList,
  defineResource,
  given,
  inContract,
  lookUp,
  readable,
  refuse,
  requireReferences,
  type Route,
  route,
  saveRecord,
  scope,
} from '../../../platform';
import { describeFailure, inFolder } from './imap';
import { ownServer, sendingServer } from './mailbox-servers';

const mailboxList = defineList(mailboxesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('mailboxes')
    .innerJoin('contracts', 'contracts.id', 'mailboxes.contract_id')
    .innerJoin('mailbox_states', 'mailbox_states.mailbox_id', 'mailboxes.id')
    .selectAll('mailboxes')
    .select(['contracts.name as contract_name', 'time_zone', 'fetched_at', 'fetch_error'])
    .select([
      sql<boolean>`imap_password is not null`.as('has_imap_password'),
      sql<boolean>`smtp_password is not null`.as('has_smtp_password'),
    ])
    .where(readable(actor, mailboxesApi, 'mailboxes', params)),
);

type Input = ParsedInputOf<typeof mailboxesApi.create>;

const isSameAccount = (kind: 'imap' | 'smtp', input: Input, before: Mailbox | undefined): boolean =>
  (['host', 'port', 'security', 'username'] as const).every(
    (part) => input[`${kind}_${part}`] === before?.[`${kind}_${part}`],
  );

/** A stored password goes only to the server that it was entered for. Undefined keeps it. */
function secretFor(
  { services }: Context,
  kind: 'imap' | 'smtp',
  input: Input,
  before: Mailbox | undefined,
): string | null | undefined {
  const password = input[`${kind}_password`];
  if (!input[`${kind}_host`]) return null;
  if (kind === 'imap' && !input.imap_username) refuse('Give the user name', 'imap_username');
  if (!input[`${kind}_username`]) return null;
  if (password) return services.secrets.encrypt(password);
  if (!before?.[`has_${kind}_password`]) refuse('Give the password', `${kind}_password`);
  return isSameAccount(kind, input, before)
    ? undefined
    : refuse('Enter the password again for this server', `${kind}_password`);
}

export const mailboxes = defineResource(mailboxesApi, {
  table: 'mailboxes',
  list: mailboxList,
  locate: inContract,
  async save(ctx, input, before) {
    const { imap_password: _imap, smtp_password: _smtp, ...details } = input;
    await requireReferences(ctx, input.contract_id, input, {
      property_id: 'properties',
      service_category_id: 'service_categories',
    });
    if (input.starts_cases && !input.property_id)
      refuse('Say where its cases are logged until someone knows better', 'property_id');
    const isSameFolder =
      before?.imap_folder === input.imap_folder &&
      before.imap_host === input.imap_host &&
      before.imap_username === input.imap_username;
    const state = {
      imap_password: secretFor(ctx, 'imap', input, before),
      smtp_password: secretFor(ctx, 'smtp', input, before),
      fetch_error: null,
      ...(!isSameFolder && { uid_validity: null, last_uid: 0, fetched_at: null }),
    };
    const saved = await saveRecord(ctx, 'mailboxes', details, before);
    await ctx.db
      .insertInto('mailbox_states')
      .values({ ...state, mailbox_id: saved.id })
      .onConflict((conflict) => conflict.column('mailbox_id').doUpdateSet(state))
      .execute();
    return saved;
  },
});

type Check = OutputOf<typeof mailboxesApi.check>['items'][number];

async function tryServer(
  server: Check['server'],
  signIn: (() => Promise<unknown>) | undefined,
): Promise<Check> {
  if (!signIn) return { server, is_working: false, message: 'No server is set' };
  return signIn().then(
    () => ({ server, is_working: true, message: 'Signed in' }),
    (error: unknown) => ({ server, is_working: false, message: describeFailure(error) }),
  );
}

export const mailboxRoutes: Route[] = [
  ...mailboxes.routes,
  route(
    mailboxesApi.check,
    async (ctx, { id }) => {
      const mailbox = await mailboxList.one(ctx, { id });
      authorizeChange(ctx.actor, mailboxesApi, 'update', mailbox);
      await countAttempt(ctx, [{ key: `check mailbox by ${ctx.actor.id}`, attempts: 30 }]);
      const [imap, smtp] = [await ownServer(ctx, mailbox, 'imap'), await sendingServer(ctx, mailbox)];
      const items = await Promise.all([
        tryServer(
          'IMAP',
          imap && ((): Promise<void> => inFolder(imap, mailbox.imap_folder, () => Promise.resolve())),
        ),
        tryServer('SMTP', smtp && ((): Promise<void> => checkMailServer(smtp))),
      ]);
      return { items };
    },
    { ownTransactions: true },
  ),
  route(mailboxesApi.search, (ctx, input) => {
    const options = ctx.db
      .selectFrom('mailboxes')
      .innerJoin('mailbox_states', 'mailbox_states.mailbox_id', 'mailboxes.id')
      .select([
        'id',
        'name',
        sql<string | null>`address`.as('detail'),
        'mail_box',
        sql<boolean>`fetch_error is not null`.as('has_problem'),
      ])
      .where(scope(ctx.actor, 'email_management:read', { contract: 'contract_id', subtree: anywhere }))
      .where(given('contract_id', input.contract_id))
      .where(given('active', input.id === undefined || undefined));
    return lookUp(ctx, options, input);
  }),
];
