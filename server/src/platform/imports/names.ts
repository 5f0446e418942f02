import { refuse } from '../errors';
import { quoted } from './cell-problem';

/** How names are compared: without regard to case or to runs of spaces. */
export const fold = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');

/** A cell that lists several things, one to a line or between semicolons or bars, or else between commas. */
export function splitList(cell: string): string[] {
  const parts = cell.split(/[;|\n]/.test(cell) ? /[;|\n]/ : ',');
  return [...new Set(parts.map((part) => part.trim()).filter(Boolean))];
}

export interface Finder<Item> {
  find: (name: string | undefined) => Item | undefined;
  /** A blank cell gives nothing, and an unknown name is refused. */
  require: <Name extends string | undefined>(
    name: Name,
    field: string,
  ) => Name extends string ? Item : undefined;
  add: (item: Item) => void;
}

/** Finds the records that an import's cells name. A record may go by several names. */
export function finderOf<Item>(
  items: Item[],
  noun: string,
  namesOf: (item: Item) => (string | null)[],
): Finder<Item> {
  const byName = new Map<string, Item>();
  const add = (item: Item): void => {
    for (const name of namesOf(item)) if (name) byName.set(fold(name), item);
  };
  items.forEach(add);
  const find = (name: string | undefined): Item | undefined =>
    name === undefined ? undefined : byName.get(fold(name));
  return {
    add,
    find,
    require: (name, field) =>
      (name === undefined
        ? undefined
        : (find(name) ?? refuse(`There is no ${noun} ${quoted(name)}`, field))) as never,
  };
}
