import * as z from 'zod';

/** A column's kind decides its filter, its alignment and how the screen and exports write it. */
export type ColumnKind =
  'id' | 'text' | 'choice' | 'number' | 'money' | 'percent' | 'date' | 'instant' | 'boolean' | 'json';

export type Tone = 'neutral' | 'info' | 'active' | 'warning' | 'success' | 'danger';

/** A record's statuses in order, each with the tone that it has on every screen. */
export type Statuses<Status extends string = string> = Readonly<Record<Status, Tone>>;

export interface ColumnInfo {
  kind: ColumnKind;
  /** Only labelled columns are shown and exported. The others can still be filtered. */
  label?: string;
  choices?: readonly string[];
  tones?: Statuses;
  nullable?: boolean;
}

const described = z.registry<ColumnInfo>();

function describe<Schema extends z.ZodType>(schema: Schema, info: ColumnInfo): Schema {
  const titled = schema.meta({ title: info.label });
  described.add(titled, info);
  return titled;
}

export const id = (): z.ZodNumber => describe(z.number(), { kind: 'id' });
export const text = (label?: string): z.ZodString => describe(z.string(), { kind: 'text', label });
export const number = (label?: string): z.ZodNumber => describe(z.number(), { kind: 'number', label });
/** A number that must stay exact, such as a quantity. It travels as text. */
export const decimal = (label?: string): z.ZodString => describe(z.string(), { kind: 'number', label });
export const money = (label?: string): z.ZodString => describe(z.string(), { kind: 'money', label });
export const percent = (label?: string): z.ZodString => describe(z.string(), { kind: 'percent', label });
export const date = (label?: string): z.ZodString => describe(z.string(), { kind: 'date', label });
/** Shown and filtered in the row's `time_zone`, or in the installation's if the row has none. */
export const instant = (label?: string): z.ZodString => describe(z.string(), { kind: 'instant', label });
export const boolean = (label?: string): z.ZodBoolean => describe(z.boolean(), { kind: 'boolean', label });

/** Values that users define. The `json_*` filters reach one of them as `column.key`. */
export const customFields = (): z.ZodRecord<z.ZodString, z.ZodUnknown> =>
  describe(z.record(z.string(), z.unknown()), { kind: 'json' });

export function choice<const Value extends string>(
  label: string,
  choices: readonly Value[],
): z.ZodEnum<{ [V in Value]: V }> {
  return describe(z.enum(choices), { kind: 'choice', label, choices });
}

export function status<Status extends string>(
  label: string,
  tones: Statuses<Status>,
): z.ZodEnum<{ [S in Status]: S }> {
  const choices = Object.keys(tones) as Status[];
  return describe(z.enum(choices), { kind: 'choice', label, choices, tones });
}

export function infoOf(schema: z.core.$ZodType): ColumnInfo | undefined {
  if (!(schema instanceof z.ZodNullable)) return described.get(schema);
  const info = infoOf(schema.unwrap());
  return info && { ...info, nullable: true };
}
