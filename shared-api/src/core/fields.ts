import * as z from 'zod';

// The browser's content security policy forbids the code that zod would otherwise compile.
if (typeof document !== 'undefined') z.config({ jitless: true });

const missingOr =
  (message: string) =>
  (issue: { input?: unknown }): string =>
    issue.input === undefined || issue.input === null || issue.input === '' ? 'Required' : message;

export const id = z
  .int({ error: missingOr('Must be the id of a record') })
  .min(1)
  .max(2_147_483_647);

export const byId = z.object({ id });
export const nothing = z.object({});
export const message = z.object({ message: z.string() });

/** The version that the caller read. A save of an older one gets 409. */
export const version = z
  .int({ error: missingOr('Must be a whole number') })
  .min(1)
  .max(2_147_483_647);

function limitedText(max: number): z.ZodString {
  return z
    .string({ error: missingOr('Must be text') })
    .trim()
    .max(max, `Use at most ${max} characters`);
}

export function text(max = 200): z.ZodString {
  return limitedText(max).min(1, 'Required');
}

/** `optin` is how zod's types know that a caller may leave the key out of an object. */
type Optional<Output, Input> = z.ZodType<Output | null, Input | null | undefined> & {
  _zod: { optin: 'optional' };
};

/** Missing, null and blank all become null. */
export function optionalText(max = 200): Optional<string, string> {
  return optional(limitedText(max));
}

export function optional<Output, Input>(schema: z.ZodType<Output, Input>): Optional<Output, Input> {
  const blankAsNull = (value: Input | null | undefined): unknown =>
    typeof value === 'string' && value.trim() === '' ? null : (value ?? null);
  return z.preprocess(blankAsNull, schema.nullable().default(null)) as unknown as Optional<Output, Input>;
}

export function wholeNumber(min: number, max: number): z.ZodInt {
  const range = `Enter a whole number from ${min} to ${max}`;
  return z
    .int({ error: missingOr(range) })
    .min(min, range)
    .max(max, range);
}

export const email = limitedText(254)
  .toLowerCase()
  .pipe(z.email({ error: missingOr('Enter an email address such as name@example.com') }));

export const phone = text(40).regex(
  /^\+?[\d ()-]*(\d[ ()-]*){6}$/,
  'Enter a phone number such as +65 6123 4567',
);

export const date = z.iso
  .date({ error: missingOr('Enter a real date, such as 2026-04-25'), abort: true })
  .refine((value) => value >= '1900' && value < '2200', 'Enter a date between the years 1900 and 2199');

export const instant = z.iso
  .datetime({ offset: true, error: missingOr('Enter a time such as 2026-03-31T16:30:00Z'), abort: true })
  .refine((value) => value >= '1900' && value < '2200', 'Enter a time between the years 1900 and 2199')
  // PostgreSQL takes neither every offset nor every length of fraction that the ISO form allows.
  .overwrite((value) => (Number.isNaN(Date.parse(value)) ? value : new Date(value).toISOString()));

function decimal(pattern: RegExp, hint: string): z.ZodString {
  return z
    .string({ error: missingOr(`Send the number as text. ${hint}`) })
    .regex(pattern, { error: hint, abort: true });
}

/** Money travels as text, so that no float ever holds it. */
export const money = decimal(
  /^\d{1,10}(\.\d{1,2})?$/,
  'Enter an amount of 0 or more, with at most 2 decimals',
);

export const positiveMoney = money.refine((value) => /[1-9]/.test(value), 'Enter an amount above 0');

export const signedMoney = decimal(/^-?\d{1,10}(\.\d{1,2})?$/, 'Enter an amount with at most 2 decimals');

export const percent = decimal(
  /^(100(\.0{1,2})?|\d{1,2}(\.\d{1,2})?)$/,
  'Enter a number from 0 to 100, with at most 2 decimals',
);

export const signedPercent = decimal(
  /^-?(100(\.0{1,2})?|\d{1,2}(\.\d{1,2})?)$/,
  'Enter a number from -100 to 100, with at most 2 decimals',
);

export const quantity = decimal(
  /^\d{1,7}(\.\d{1,3})?$/,
  'Enter a number above 0, such as 2 or 1.5, with at most 3 decimals',
).refine((value) => /[1-9]/.test(value), 'Enter a quantity above 0');

/** A figure that must stay exact, such as a meter's reading. */
export const measure = decimal(
  /^\d{1,12}(\.\d{1,3})?$/,
  'Enter a number of 0 or more, with at most 3 decimals',
);

export const signedMeasure = decimal(
  /^-?\d{1,12}(\.\d{1,3})?$/,
  'Enter a number such as 4.5, with a point and at most 3 decimals',
);

/** An instant, or without an offset, what the clock in the contract's time zone showed. */
export const moment = z.iso
  .datetime({ local: true, offset: true, error: missingOr('Enter a date and a time'), abort: true })
  .refine((value) => value >= '1900' && value < '2200', 'Enter a time between the years 1900 and 2199');

export const flag = (byDefault = false): z.ZodDefault<z.ZodBoolean> => z.boolean().default(byDefault);

/** Goes ahead despite the `warnings` with which the call would otherwise be refused. */
export const confirmed = z.boolean().optional();

export function list<Item extends z.ZodType>(item: Item, max: number): z.ZodArray<Item> {
  return z.array(item, { error: missingOr('Must be a list') }).max(max, `Use at most ${max}`);
}

/** Short texts, such as tags or choices. One that is repeated is kept once. */
export function words(max: number): z.ZodDefault<z.ZodArray<z.ZodString>> {
  return list(text(100), max)
    .overwrite((all) => [...new Set(all)])
    .default([]);
}

/** The name of a node in a tree. */
export const nodeName = text().refine(
  (name) => !/(^|\s)>(\s|$)/.test(name),
  'Leave out " > ", which separates the levels of a path',
);

export const timeZone = text(64).refine((name) => {
  try {
    // Offsets such as +08:00 are left out: PostgreSQL reads their sign the other way round.
    return (
      /^(UTC|[A-Z][A-Za-z]+\/[\w/+-]+)$/.test(name) &&
      Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
    );
  } catch {
    return false;
  }
}, 'Choose a time zone such as Asia/Singapore');

export function file(whenMissing = 'Please select a file'): z.ZodFile {
  return z.file({ error: whenMissing });
}

export function oneOf<const Value extends string>(values: readonly Value[]): z.ZodEnum<{ [V in Value]: V }> {
  return z.enum(values, { error: missingOr(`Choose one of: ${values.join(', ')}`) });
}

/** Of another service that the server calls. */
export const webAddress = text(1000).refine((address) => {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return /^https?:$/.test(url?.protocol ?? '') && !url?.username && !url?.password;
}, 'Enter an address that starts with https://, with no user name or password in it');
