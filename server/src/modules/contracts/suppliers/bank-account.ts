import type { BankAccount } from '@precinct/shared-api/contracts';
import { type Context, refuse, updateRecord } from '../../../platform';

export function checkBankAccount(account: BankAccount): void {
  if (!account.bank_account_number) return;
  if (!account.bank_account_name) refuse('Give the name that the account is held in', 'bank_account_name');
  if (!account.bank_bic) refuse("Give the bank's SWIFT code", 'bank_bic');
}

/** For a change that a second person has approved. */
export async function setSupplierAccount(
  ctx: Context,
  vendorLinkingId: number,
  account: BankAccount,
): Promise<void> {
  await updateRecord(ctx, 'vendor_linkings', { id: vendorLinkingId }, account);
}
