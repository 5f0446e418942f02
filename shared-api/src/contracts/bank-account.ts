import * as z from 'zod';
import { field } from '../core';

/** Banks print these in groups, and take them without. */
export const bankCode = (form: RegExp, hint: string): z.ZodString =>
  z
    .string({ error: hint })
    .overwrite((text) => text.replace(/[\s-]/g, '').toUpperCase())
    .regex(form, hint);

export const bankAccountInput = {
  bank_name: field.optionalText(100),
  bank_bic: field.optional(
    bankCode(/^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$/, 'Enter 8 or 11 letters and digits, such as UOVBSGSGXXX'),
  ),
  bank_account_name: field.optionalText(140),
  bank_account_number: field.optional(bankCode(/^\d{4,34}$/, 'Enter 4 to 34 digits')),
};

export type BankAccount = Record<keyof typeof bankAccountInput, string | null>;
