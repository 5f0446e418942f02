import { type RawBuilder, sql } from 'kysely';
import { type Condition, refuse, requireReferences, type Stored, type SystemContext } from '../../platform';
import { priorityNames } from '../contracts';

interface Classes {
  contract_id: number;
  nature_feedback_id: number | null;
  service_category_id: number | null;
  priority_name: string | null;
}

/** Active, and beneath none that is not. For tenants, the same holds of being public. */
export const isNatureOffered = (toTenants = false): Condition => sql<boolean>`not exists (
  select from feedback_natures above
  where above.id = any(key_ids(feedback_natures.tree_key)) and not (above.active and (above.is_public or not ${sql.lit(toTenants)}))
)`;

/** A nature's own value, or that of the nearest one above it. */
export const inherited = <Value>(
  column: 'service_category_id' | 'priority_name',
): RawBuilder<Value | null> => sql<Value | null>`(
  select ${sql.id('above', column)} from feedback_natures above
  where above.id = any(key_ids(feedback_natures.tree_key)) and ${sql.id('above', column)} is not null
  order by length(above.tree_key) desc limit 1
)`;

/** Fills in the category and the priority from the nature of feedback, where they are left out. */
export async function withNature<Input extends Classes>(
  ctx: SystemContext,
  input: Input,
  { keptId = 0, toTenants = false } = {},
): Promise<Input> {
  const { contract_id, nature_feedback_id: id } = input;
  if (id === null) return input;
  const nature =
    (await ctx.db
      .selectFrom('feedback_natures')
      .select([
        inherited<number>('service_category_id').as('category'),
        inherited<string>('priority_name').as('priority'),
      ])
      .where((where) => where.and({ id, contract_id }))
      .$if(id !== keptId, (query) => query.where(isNatureOffered(toTenants)))
      .executeTakeFirst()) ??
    refuse("Choose one of this contract's natures of feedback", 'nature_feedback_id');
  const service_category_id = input.service_category_id ?? nature.category;
  const offered = await priorityNames(ctx, contract_id, service_category_id);
  return {
    ...input,
    service_category_id,
    priority_name: input.priority_name ?? offered.find((name) => name === nature.priority) ?? null,
  };
}

type RequestorClasses = Pick<
  Stored<'cases'>,
  'contract_id' | 'requestor_email' | 'requestor_type_id' | 'requestor_company_id'
>;

/** The company comes from the address, and the type from the company, where they are left out. */
export async function requestorClasses(
  ctx: SystemContext,
  input: RequestorClasses,
): Promise<Omit<RequestorClasses, 'contract_id' | 'requestor_email'>> {
  await requireReferences(ctx, input.contract_id, input, {
    requestor_type_id: 'requestor_types',
    requestor_company_id: 'requestor_companies',
  });
  const company = await ctx.db
    .selectFrom('requestor_companies')
    .selectAll()
    .where('contract_id', '=', input.contract_id)
    .where((where) =>
      input.requestor_company_id
        ? where('id', '=', input.requestor_company_id)
        : where('email_domain', '=', input.requestor_email?.split('@').at(-1) ?? ''),
    )
    .executeTakeFirst();
  return {
    requestor_company_id: company?.id ?? null,
    requestor_type_id: input.requestor_type_id ?? company?.requestor_type_id ?? null,
  };
}
