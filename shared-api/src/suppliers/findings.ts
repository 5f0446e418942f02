import * as z from 'zod';

export const findingKinds = [
  'Price',
  'Quantity',
  'Already billed',
  'Already requested',
  'Warranty',
  'GST',
] as const;

/** What the check says of one line. The supplier and the reviewer see the same. */
export const finding = z.object({
  /** Null: it is about the whole document. */
  line_number: z.number().nullable(),
  kind: z.enum(findingKinds),
  message: z.string(),
  /** The document can be submitted, but not accepted. */
  is_blocking: z.boolean(),
});

export type Finding = z.output<typeof finding>;
