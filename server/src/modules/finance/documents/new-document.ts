import { type Context, inContract, type Owner, refuse, todayAt } from '../../../platform';

export const ofClientContract = (
  ctx: Context,
  { client_contract_id }: { client_contract_id: number },
): Promise<Owner> => inContract(ctx, { contract_id: client_contract_id });

export const authorship = ({ actor, now }: Context): { created_by: number; created_at: string } => ({
  created_by: actor.id,
  created_at: now.toISOString(),
});

/** The date that was entered, or else today. */
export async function documentDate(
  ctx: Context,
  contractId: number,
  entered: string | null,
  field: string,
): Promise<string> {
  const today = await todayAt(ctx, contractId);
  if (entered !== null && entered > today) refuse('Enter a date that is not in the future', field);
  return entered ?? today;
}
