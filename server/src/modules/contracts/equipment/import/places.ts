import { fold, refuse, splitPath, type Stored, type SystemContext } from '../../../../platform';

export type Place = Stored<'properties'>;

export interface Places {
  byId: (id: number | undefined) => Place | undefined;
  byCode: (code: string) => Place | undefined;
  byAddress: (streetNo: string, streetName: string) => Place | undefined;
  at: (path: string[]) => Place | undefined;
  /** By its path, its code, or the end of its path if only one place has that. With `base`, only beneath that. */
  find: (text: string, field: string, base?: Place) => Place | undefined;
}

export const pathTo = (place: Place | undefined): string[] => (place ? splitPath(place.root_path) : []);

/** A contract's properties, for a file that names them. */
export async function openPlaces({ db }: SystemContext, contractId: number): Promise<Places> {
  const all = await db.selectFrom('properties').selectAll().where('contract_id', '=', contractId).execute();
  const index = (keyOf: (place: Place) => string | null): Map<string, Place[]> => {
    const places = new Map<string, Place[]>();
    for (const place of all) {
      const key = fold(keyOf(place) ?? '');
      if (key && !places.get(key)?.push(place)) places.set(key, [place]);
    }
    return places;
  };
  const ids = new Map(all.map((place) => [place.id, place]));
  const codes = index(({ code }) => code);
  const paths = index(({ root_path }) => root_path);
  const names = index(({ name }) => name);
  const addresses = index(({ street_no, street_name }) => street_name && `${street_no ?? ''} ${street_name}`);
  const at = (path: string[]): Place | undefined => paths.get(fold(path.join(' > ')))?.[0];

  function find(text: string, field: string, base?: Place): Place | undefined {
    const path = splitPath(text);
    const isWithin = (place: Place | undefined): boolean => Boolean(place?.lft.startsWith(base?.lft ?? ''));
    const exact = [at([...pathTo(base), ...path]), at(path), codes.get(fold(text))?.[0]].find(isWithin);
    if (exact) return exact;
    const ending = fold(` > ${path.join(' > ')}`);
    const [first, second] = (names.get(fold(path.at(-1) ?? '')) ?? []).filter(
      (place) => isWithin(place) && fold(place.root_path).endsWith(ending),
    );
    if (second) refuse(`More than one location is called "${text}". Write its whole path or its code`, field);
    return first;
  }

  return {
    at,
    find,
    byId: (id) => ids.get(id ?? 0),
    byCode: (code) => codes.get(fold(code))?.[0],
    byAddress: (streetNo, streetName) =>
      addresses
        .get(fold(`${streetNo} ${streetName}`))
        ?.reduce((a, b) => (b.lft.length < a.lft.length ? b : a)),
  };
}
