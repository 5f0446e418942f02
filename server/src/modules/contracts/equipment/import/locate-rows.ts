import { formatCount } from '@precinct/shared-api';
import {
  type Context,
  fold,
  type ImportRow,
  type ImportRun,
  refuse,
  requireLocation,
  splitPath,
} from '../../../../platform';
import { type PropertyValues, saveImportedProperties } from '../../properties/save-imported-properties';
import { openPlaces, pathTo, type Place, type Places } from './places';

/** The columns with which a file says where its assets are. */
export interface Whereabouts {
  location: string;
  building_code: string;
  building_name: string;
  street_no: string;
  street_name: string;
  postal_code: string;
  area: string;
  latitude: number;
  longitude: number;
}

type Given = Partial<Whereabouts>;
type Run = Pick<
  ImportRun<Whereabouts, { contract_id: number; within?: number }>,
  'rows' | 'params' | 'notice'
>;

const namesBuilding = (given: Given): boolean =>
  Boolean(given.building_code ?? given.building_name ?? given.street_name);

const nameOf = ({ building_name, street_no, street_name, building_code }: Given): string =>
  building_name ?? (street_name ? `${street_no ?? ''} ${street_name}`.trim() : `Building ${building_code}`);

/** A code decides alone, because two buildings can share a name or an address. */
function buildingOf(places: Places, given: Given, within?: Place): Place | undefined {
  if (given.building_code) return places.byCode(given.building_code);
  const atAddress = given.street_name
    ? places.byAddress(given.street_no ?? '', given.street_name)
    : undefined;
  return (
    atAddress ??
    places.find(given.area ? `${given.area} > ${nameOf(given)}` : nameOf(given), 'building_name', within)
  );
}

function newBuildings(places: Places, rows: Run['rows'], within?: Place): ImportRow<PropertyValues>[] {
  const buildings = new Map<string, ImportRow<PropertyValues>>();
  const taken = new Set<string>();
  for (const { line, values } of rows) {
    const { building_code: code, street_no, street_name, postal_code, latitude, longitude, area } = values;
    const parents = [...pathTo(within), ...(area ? splitPath(area) : [])];
    const path = [...parents, nameOf(values)];
    const key = fold(code ?? path.join(' > '));
    if (!namesBuilding(values) || buildings.has(key) || !isMissing(() => buildingOf(places, values, within)))
      continue;
    const isTaken = code && (taken.has(fold(path.join(' > '))) || places.at(path));
    taken.add(fold(path.join(' > ')));
    buildings.set(key, {
      line,
      values: {
        code,
        street_no,
        street_name,
        latitude,
        longitude,
        type: 'Building',
        name: isTaken ? `${nameOf(values)} (${code})` : nameOf(values),
        postal_code: postal_code && /[^0]/.test(postal_code) ? postal_code : undefined,
        parent_path: parents.join(' > ') || undefined,
      },
    });
  }
  return [...buildings.values()];
}

function newRooms(places: Places, rows: Run['rows'], within?: Place): ImportRow<PropertyValues>[] {
  const rooms = new Map<string, ImportRow<PropertyValues>>();
  for (const { line, values } of rows) {
    const { location } = values;
    if (!location || (namesBuilding(values) && isMissing(() => buildingOf(places, values, within)))) continue;
    if (!isMissing(() => placeOf(places, values, within))) continue;
    const base = namesBuilding(values) ? buildingOf(places, values, within) : within;
    const path = [...pathTo(base), ...splitPath(location)];
    const parent_path = path.slice(0, -1).join(' > ') || undefined;
    const room = { name: path.at(-1), parent_path, type: parent_path ? 'Room' : 'Building' } as const;
    if (!rooms.has(fold(path.join(' > ')))) rooms.set(fold(path.join(' > ')), { line, values: room });
  }
  return [...rooms.values()];
}

/** A name that could mean two places is not missing. Its row is refused when it is located. */
function isMissing(find: () => Place | undefined): boolean {
  try {
    return !find();
  } catch {
    return false;
  }
}

function placeOf(places: Places, given: Given, within?: Place): Place | undefined {
  if (!namesBuilding(given))
    return given.location ? places.find(given.location, 'location', within) : undefined;
  const building = buildingOf(places, given, within);
  return building && given.location ? places.find(given.location, 'location', building) : building;
}

export interface Locator {
  places: Places;
  /** Nothing, if the row says nothing of where it is. */
  placeOf: (row: ImportRow<Whereabouts>) => Place | undefined;
}

/** Adds the buildings, and then the rooms, that a file names and the contract lacks. */
export async function locateRows(ctx: Context, { rows, params, notice }: Run): Promise<Locator> {
  const { contract_id } = params;
  const within = params.within ? await requireLocation(ctx, contract_id, params.within) : undefined;
  const reasons = new Map<number, string>();
  let places = await openPlaces(ctx, contract_id);

  async function add(missing: ImportRow<PropertyValues>[], noun: [string, string]): Promise<void> {
    if (missing.length === 0) return;
    const { created } = await saveImportedProperties(ctx, {
      params,
      rows: missing,
      reject: ({ line }, _field, reason) => reasons.set(line, reason),
      notice: () => undefined,
    });
    if (created > 0) notice(`${formatCount(created, noun)} added to the properties.`);
    places = await openPlaces(ctx, contract_id);
  }

  await add(newBuildings(places, rows, within), ['building is', 'buildings are']);
  await add(newRooms(places, rows, within), ['location is', 'locations are']);
  return {
    places,
    placeOf({ line, values }) {
      if (!namesBuilding(values) && !values.location) return undefined;
      return (
        placeOf(places, values, within) ??
        refuse(
          reasons.get(line) ?? 'This location is not among the properties, and could not be added',
          'location',
        )
      );
    },
  };
}
