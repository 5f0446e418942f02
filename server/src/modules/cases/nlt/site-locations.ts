import { changesTo, fold, type Stored } from '../../../platform';
import { type SiteValues, tidyUnit } from './site-files';

type Location = Stored<'properties'>;
type Site = Partial<Pick<Stored<'covered_sites'>, keyof SiteValues>>;

export type SiteAddress = Pick<
  Location,
  'street_no' | 'street_name' | 'building_name' | 'unit_no' | 'postal_code'
>;

export const addressOf = (building: Site, unit_no: string | null = null): SiteAddress => ({
  street_no: building.building_number ?? null,
  street_name: building.street_name ?? null,
  building_name: building.building_name ?? null,
  postal_code: building.postcode ?? null,
  unit_no,
});

/** A unit's name has its street too, because lists show a location's own name alone. */
export function nameFor({
  street_no,
  street_name,
  building_name,
  unit_no,
  postal_code,
}: SiteAddress): string {
  const building = street_name
    ? [street_no, street_name].filter(Boolean).join(' ')
    : (building_name ?? postal_code);
  return `${building}${unit_no ? ` #${unit_no}` : ''}`;
}

/** A contract's locations, as an import of covered sites finds and names them. */
export class SiteLocations {
  private readonly byId = new Map<number, Location>();
  private readonly uncovered = new Map<string, Location>();
  private readonly names = new Set<string>();

  constructor(stored: Location[], sites: Stored<'covered_sites'>[]) {
    const covered = new Set(sites.map(({ property_id }) => property_id));
    for (const location of stored) {
      const { id, parent_id, name, type, postal_code, unit_no } = location;
      this.remember(location);
      this.names.add(`${parent_id} ${fold(name)}`);
      const isBuilding = type === 'Building' || type === 'Block';
      const key = isBuilding ? postal_code : type === 'Unit' && `${parent_id} ${tidyUnit(unit_no ?? name)}`;
      if (key && !covered.has(id) && !this.uncovered.has(key)) this.uncovered.set(key, location);
    }
  }

  remember(location: Location): void {
    this.byId.set(location.id, location);
  }

  withId(id: number | undefined): Location | undefined {
    return this.byId.get(id ?? 0);
  }

  /** One that is in the tree already, though it is no covered site yet. */
  at({ postal_code, unit_no }: SiteAddress, parentId: number | null): Location | undefined {
    return this.uncovered.get(unit_no ? `${parentId} ${unit_no}` : `${postal_code}`);
  }

  /** Takes a name that no other location beneath this parent has. */
  claimName(address: SiteAddress, parentId: number | null): string {
    const plain = nameFor(address);
    const name = this.names.has(`${parentId} ${fold(plain)}`) ? `${plain} (${address.postal_code})` : plain;
    this.names.add(`${parentId} ${fold(name)}`);
    return name;
  }

  /** The address is brought up to date. So is the name, unless someone chose it by hand. */
  changesFor(location: Location, address: SiteAddress): Partial<Location> {
    const known = Object.fromEntries(Object.entries(address).filter(([, value]) => value !== null));
    const after = { ...location, ...known };
    const isRenamed = location.name === nameFor(location) && fold(location.name) !== fold(nameFor(after));
    return {
      ...changesTo(location, known),
      ...(isRenamed && { name: this.claimName(after, location.parent_id) }),
    };
  }
}
