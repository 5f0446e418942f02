function safeInteger(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${text} does not fit a JavaScript number`);
  return value;
}

const IN_UTC = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)(?:\.(\d{1,3})\d*)?\+00$/;

/** As `toISOString` writes it, which is too slow to call for every cell of an export. */
function isoInstant(text: string): string {
  const [, date, time, fraction = ''] = IN_UTC.exec(text) ?? [];
  return date ? `${date}T${time}.${fraction.padEnd(3, '0')}Z` : new Date(text).toISOString();
}

const asText = (text: string): string => text;

/** The types that the two drivers would otherwise read differently. */
export const typeParsers = [
  { name: 'int8', oid: 20, arrayOid: 1016, parse: safeInteger },
  { name: 'numeric', oid: 1700, arrayOid: 1231, parse: asText },
  { name: 'date', oid: 1082, arrayOid: 1182, parse: asText },
  {
    name: 'timestamptz',
    oid: 1184,
    arrayOid: 1185,
    parse: isoInstant,
  },
] as const;
