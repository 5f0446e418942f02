import { compareDecimals, limits } from '@precinct/shared-api';
import type { PropertyDetails } from '@precinct/shared-api/contracts';
import type { Selectable } from 'kysely';
import { type Actor, type ImportRow, type ImportRun, type Tables, whyNotAllowed } from '../../../platform';
import { TOO_DEEP } from './tree-depth';

export type PropertyValues = PropertyDetails & { parent_path: string };
export type StoredProperty = Selectable<Tables['properties']>;

type Details = Partial<PropertyDetails> & { name: string };
type Row = ImportRow<PropertyValues>;

export interface NewProperty {
  /** The names from the root down. */
  path: string[];
  details: Details;
  /** Missing for a parent that no row describes. */
  row?: Row;
}

export interface PropertyPlan {
  additions: NewProperty[];
  updates: { before: StoredProperty; changes: Partial<PropertyDetails> }[];
  unchanged: number;
  /** The stored properties by `keyOf` their paths. A renamed one is under both its old path and its new one. */
  byPath: Map<string, StoredProperty>;
}

const SEPARATOR = ' > ';
const fold = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');

export const keyOf = (path: string[]): string => fold(path.join(SEPARATOR));
const pathOf = ({ root_path }: StoredProperty): string[] => root_path.split(SEPARATOR);

function changesTo(
  before: Partial<PropertyDetails>,
  details: Partial<PropertyDetails>,
): Partial<PropertyDetails> {
  const differs = ([key, value]: [string, unknown]): boolean => {
    const old = before[key as keyof PropertyDetails];
    return key === 'monthly_rent' && old ? compareDecimals(String(old), String(value)) !== 0 : old !== value;
  };
  return Object.fromEntries(Object.entries(details).filter(differs));
}

/**
 * Decides what each row means. A row is an existing property if it has its code, or else its name under the same
 * parent. Blank cells leave stored values alone, and a parent that does not exist yet becomes a zone.
 */
export function planProperties(
  actor: Actor,
  stored: StoredProperty[],
  { rows, reject, params: { contract_id } }: ImportRun<PropertyValues, { contract_id: number }>,
): PropertyPlan {
  const byPath = new Map(stored.map((property) => [keyOf(pathOf(property)), property]));
  const byCode = new Map(
    stored.flatMap((property) => (property.code ? [[fold(property.code), property] as const] : [])),
  );
  const additions = new Map<string, NewProperty>();
  const claims = new Map<string, Row>();
  const plan: Omit<PropertyPlan, 'additions'> = { updates: [], unchanged: 0, byPath };
  const parentIds = new Set(stored.map(({ parent_id }) => parent_id));

  /** Lets later rows name a renamed property, and all beneath it, by the new path too. */
  function addPath(property: StoredProperty, path: string[]): void {
    if (byPath.has(keyOf(path))) return;
    const branch = parentIds.has(property.id)
      ? stored.filter(({ lft }) => lft.startsWith(property.lft))
      : [property];
    for (const one of branch) byPath.set(keyOf([...path, ...pathOf(one).slice(path.length)]), one);
  }

  function planUpdate(row: Row, before: StoredProperty, path: string[], details: Details): boolean {
    const changes = changesTo(before, details);
    const isChanged = Object.keys(changes).length > 0;
    const parentId = path.length > 1 ? byPath.get(keyOf(path.slice(0, -1)))?.id : null;
    const reason =
      whyNotAllowed(actor, isChanged ? 'properties:update' : 'properties:read', before) ??
      (parentId !== before.parent_id
        ? `This code belongs to ${before.root_path}. An import does not move a property`
        : undefined) ??
      ((byPath.get(keyOf(path)) ?? before) !== before || additions.has(keyOf(path))
        ? 'Another property here has this name'
        : undefined) ??
      (before.code && details.code && fold(before.code) !== fold(details.code)
        ? `A property with this name exists here, with the code ${before.code}`
        : undefined);
    if (reason) reject(row, null, reason);
    else if (isChanged) plan.updates.push({ before, changes });
    else plan.unchanged += 1;
    if (!reason) addPath(before, path);
    return !reason;
  }

  function planAddition(row: Row, path: string[], details: Details): boolean {
    const ancestors = path.slice(0, -1).map((_, depth) => path.slice(0, depth + 1));
    const nearest = ancestors.map((ancestor) => byPath.get(keyOf(ancestor))).findLast(Boolean);
    const reason = whyNotAllowed(actor, 'properties:create', nearest ?? { contract_id });
    if (reason) {
      reject(row, 'parent_path', reason);
      return false;
    }
    for (const ancestor of ancestors.filter((one) => !byPath.has(keyOf(one)) && !additions.has(keyOf(one)))) {
      additions.set(keyOf(ancestor), {
        path: ancestor,
        details: { name: ancestor.at(-1) ?? '', type: 'Zone' },
      });
    }
    additions.set(keyOf(path), { path, details, row });
    return true;
  }

  function planRow(row: Row): void {
    const { parent_path, ...values } = row.values;
    const coded = values.code ? byCode.get(fold(values.code)) : undefined;
    const address =
      values.street_no && values.street_name ? `Blk ${values.street_no} ${values.street_name}` : undefined;
    const name = values.name ?? coded?.name ?? address ?? values.building_name;
    if (!name) return reject(row, 'name', 'Give a name, or a block and a street');

    const parents =
      parent_path?.split(/(?:^|\s)>(?:\s|$)/).map((part) => part.trim()) ??
      (coded ? pathOf(coded).slice(0, -1) : []);
    const path = [...parents, name];
    if (path.length > limits.treeDepth) return reject(row, 'parent_path', TOO_DEEP);
    if (path.some((part) => part === '' || part.length > 200 || part.includes(SEPARATOR))) {
      return reject(
        row,
        'parent_path',
        'Write the path as North Zone > Blk 1, with at most 200 characters in each name',
      );
    }

    const before = coded ?? byPath.get(keyOf(path));
    const identities = [
      `path ${keyOf(path)}`,
      values.code && `code ${fold(values.code)}`,
      before && `id ${before.id}`,
    ].flatMap((key) => key || []);
    const earlier = identities.map((identity) => claims.get(identity)).find(Boolean);
    if (earlier && JSON.stringify(earlier.values) === JSON.stringify(row.values))
      return void (plan.unchanged += 1);
    if (earlier)
      return reject(row, null, `Line ${earlier.line} has the same code or name, with other details`);

    const details = { ...values, name };
    const isPlanned = before ? planUpdate(row, before, path, details) : planAddition(row, path, details);
    if (isPlanned) for (const identity of identities) claims.set(identity, row);
  }

  rows.forEach(planRow);
  return { ...plan, additions: [...additions.values()] };
}
