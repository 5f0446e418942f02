import type { InputOf } from '@precinct/shared-api';
import type { dutiesApi } from '@precinct/shared-api/admin';
import { userKindNames, usersApi } from '@precinct/shared-api/admin';
import { type UserKind, userKinds } from '@precinct/shared-api/session';
import {
  changesTo,
  type Context,
  defineImport,
  eachRow,
  type Finder,
  finderOf,
  fold,
  groupBy,
  holds,
  type ImportCounts,
  isStaff,
  refuse,
} from '../../../platform';
import { companyScope } from '../companies/companies';
import { duties } from '../duties/duties';
import { updateUser } from './change-account';
import { inviteUser } from './invite-user';
import { requireUser } from './user-list';

type Values = Record<
  'name' | 'email' | 'kind' | 'company' | 'role' | 'location' | 'phone' | 'department' | 'designation',
  string
>;
type Outcome = keyof ImportCounts;

const kindNamed = (name: string | undefined): UserKind | undefined =>
  userKinds.find((kind) => userKindNames[kind] === name);

async function findersFor(
  { db, actor }: Context,
  contract_id: number,
): Promise<Record<'companies' | 'roles' | 'locations', Finder<{ id: number; is_supplier?: boolean }>>> {
  const companies = await db.selectFrom('organizations').selectAll().where(companyScope(actor)).execute();
  const roles = await db.selectFrom('roles').selectAll().execute();
  const locations = await db
    .selectFrom('properties')
    .select(['id', 'name', 'code', 'root_path'])
    .where('contract_id', '=', contract_id)
    .execute();
  // A name that several locations share would give a duty on one of them by chance.
  const shared = new Set(
    groupBy(locations, ({ name }) => [fold(name)]).flatMap((same) =>
      same.length > 1 ? fold(same[0].name) : [],
    ),
  );
  return {
    companies: finderOf(companies, 'company', ({ name, uen }) => [name, uen]),
    roles: finderOf(roles, 'role', ({ name }) => [name]),
    locations: finderOf(locations, 'one location', ({ name, code, root_path }) => [
      shared.has(fold(name)) ? null : name,
      code,
      root_path,
    ]),
  } as never;
}

/** Someone who has an account gets the duty. Their details change only if the file's differ. */
async function addToAccount(
  ctx: Context,
  duty: InputOf<typeof dutiesApi.create>,
  details: Partial<Values>,
): Promise<Outcome> {
  const held = await ctx.db
    .selectFrom('user_duties')
    .select('id')
    .where((where) =>
      where.and({ user_id: duty.user_id, contract_id: duty.contract_id, role_id: duty.role_id }),
    )
    .where('property_id', 'is not distinct from', duty.property_id ?? null)
    .executeTakeFirst();
  if (!held) await duties.create(ctx, duty);
  const user = await requireUser(ctx, duty.user_id);
  const changes = changesTo(user, details);
  if (Object.keys(changes).length === 0) return held ? 'unchanged' : 'updated';
  await updateUser(ctx, usersApi.update.input.parse({ ...user, ...changes }));
  return 'updated';
}

const { shape } = usersApi.create.input;

export const userImport = defineImport<Values, { contract_id: number }>(usersApi.import, {
  kind: 'Users',
  fields: {
    name: { label: 'Name', kind: 'text', required: true, aliases: ['Full name', 'User'] },
    email: { label: 'Email', kind: 'text', required: true, aliases: ['Email address', 'Mail'] },
    company: { label: 'Company', kind: 'text', required: true, aliases: ['Organisation', 'Organization'] },
    role: { label: 'Role', kind: 'text', required: true, aliases: ['Roles'] },
    kind: {
      label: 'Kind',
      kind: 'choice',
      choices: Object.values(userKindNames),
      aliases: ['Type', 'User type'],
    },
    location: { label: 'Limited to', kind: 'code', aliases: ['Location', 'Property', 'Block'] },
    phone: { label: 'Phone', kind: 'code', aliases: ['Mobile', 'Tel', 'Contact no'] },
    department: { label: 'Department', kind: 'code' },
    designation: { label: 'Designation', kind: 'code', aliases: ['Title', 'Job title'] },
  },
  rules: {
    name: shape.name,
    email: shape.email,
    phone: shape.phone,
    department: shape.department,
    designation: shape.designation,
  },
  async save(ctx, run) {
    const { contract_id } = run.params;
    if (!holds(ctx.actor, 'users:create', { contract_id }) || !isStaff(ctx.actor))
      refuse('Importing users takes a duty on the whole contract that lets you create them');
    const { companies, roles, locations } = await findersFor(ctx, contract_id);
    run.notice('Each new user is mailed an invitation.');
    return eachRow(
      ctx,
      run,
      ({ email, role, location }) => [email, role, location],
      async ({ email = '', kind: kindName, company = '', role = '', location, ...details }) => {
        const employer = companies.require(company, 'company');
        const duty = {
          contract_id,
          role_id: roles.require(role, 'role').id,
          property_id: locations.require(location, 'location')?.id,
        };
        const known = await ctx.db
          .selectFrom('users')
          .selectAll()
          .where('email', '=', email)
          .executeTakeFirst();
        const kind = kindNamed(kindName) ?? known?.kind ?? (employer.is_supplier ? 'supplier' : 'client');
        if (known && (known.organization_id !== employer.id || known.kind !== kind))
          refuse('This address has an account with another company or of another kind', 'email');
        if (known) return addToAccount(ctx, { ...duty, user_id: known.id }, details);
        await inviteUser(
          ctx,
          usersApi.create.input.parse({ ...details, ...duty, email, kind, organisation_id: employer.id }),
        );
        return 'created';
      },
    );
  },
});
