import type { ImportOptions } from '@precinct/shared-api';
import { refuse } from '../errors';
import { type ImportField, plainWords } from './import-field';

export type ImportFields = Record<string, ImportField>;

/** Without a remark in brackets, such as "(optional)" or "($)". */
const headerWords = (header: string): string => plainWords(header.replace(/\([^()]*\)\s*$/, ''));

/** Without the short prefix, such as DV_, that another system puts on many of its columns. */
function unprefixed(headers: string[]): string[] {
  const prefixes = headers.map((header) => /^[a-z]{1,3}_/i.exec(header)?.[0] ?? '');
  const isShared = (prefix: string): boolean => prefixes.filter((one) => one === prefix).length >= 4;
  return headers.map((header, at) =>
    isShared(prefixes[at] ?? '') ? header.slice(prefixes[at]?.length) : header,
  );
}

const namesOf = (key: string, { label, aliases = [] }: ImportField): string[] =>
  [label, key, ...aliases].map(plainWords);

export function knownHeaders(fields: ImportFields): (header: string) => boolean {
  const names = new Set(Object.entries(fields).flatMap(([key, field]) => namesOf(key, field)));
  return (header) => names.has(plainWords(header)) || names.has(headerWords(header));
}

/** For each field, the index of its column: the user's choice, or else the header with its best-fitting name. */
export function matchColumns(
  fields: ImportFields,
  headers: string[],
  chosen: ImportOptions['mapping'] = {},
): Map<string, number> {
  const columns = new Map<string, number>();
  for (const [key, index] of Object.entries(chosen)) {
    if (!Object.hasOwn(fields, key)) refuse(`This import has no field ${key}`, 'mapping');
    if (index !== null && index >= headers.length) refuse(`The file has no column ${index + 1}`, 'mapping');
    if (index !== null) columns.set(key, index);
  }
  const spellings = [headers.map(plainWords), headers.map(headerWords), unprefixed(headers).map(headerWords)];
  for (const [key, field] of Object.entries(fields)) {
    if (Object.hasOwn(chosen, key)) continue;
    const taken = new Set(columns.values());
    const index = namesOf(key, field)
      .flatMap((name) =>
        spellings.map((words) => words.findIndex((header, at) => header === name && !taken.has(at))),
      )
      .find((at) => at >= 0);
    if (index !== undefined) columns.set(key, index);
  }
  return columns;
}
