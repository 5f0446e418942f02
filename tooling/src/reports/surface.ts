/** One thing that a program may rely on: an export, a prop, a parameter, or a field of an answer. */
export interface Fact {
  /** `in`: the program supplies it. `out`: it is given it. `either`: a named type, which may be used both ways. */
  flow: 'in' | 'out' | 'either';
  required: boolean;
  /** The members of its union. */
  types: string[];
  /** Bounds on what is accepted, such as `maxLength`. */
  bounds?: Record<string, number>;
}

/** By path. A member's path is its owner's, then ` > ` and its name. */
export type Surface = Record<string, Fact>;

export const STEP = ' > ';

const ownerOf = (path: string): string | undefined =>
  path.includes(STEP) ? path.slice(0, path.lastIndexOf(STEP)) : undefined;

/** `string` takes `"asc"`, and `number` takes `integer`. */
function isCovered(type: string, by: string[]): boolean {
  const wider = type.startsWith('"') ? 'string' : /^(integer|-?\d+)$/.test(type) ? 'number' : undefined;
  return by.some((one) => one === type || one === wider || one === 'unknown');
}

function inputBreaks(before: Fact, after: Fact): (string | false)[] {
  const lost = before.types.filter((type) => !isCovered(type, after.types));
  const tightened = Object.entries(after.bounds ?? {}).filter(([name, bound]) => {
    const old = before.bounds?.[name];
    return old === undefined || (name.includes('max') ? bound < old : bound > old);
  });
  return [
    after.required && !before.required && 'is now required',
    lost.length > 0 && `no longer accepts ${lost.join(', ')}`,
    ...tightened.map(([name, bound]) => `now has ${name} ${bound}`),
  ];
}

function outputBreaks(before: Fact, after: Fact): (string | false)[] {
  // A new status or choice is no break: a remote shows one that it does not know as plain text.
  const isNewChoice = (type: string): boolean =>
    type.startsWith('"') && before.types.some((one) => one.startsWith('"'));
  const gained = after.types.filter((type) => !isCovered(type, before.types) && !isNewChoice(type));
  return [
    before.required && !after.required && 'may now be missing',
    gained.length > 0 && `may now be ${gained.join(', ')}`,
  ];
}

/** The changes that could break a program written against `before`. */
export function breakingChanges(before: Surface, after: Surface): string[] {
  const changed = Object.entries(before).flatMap(([path, old]) => {
    const now = after[path];
    const owner = ownerOf(path);
    if (!now) return owner === undefined || after[owner] ? [`${path} was removed`] : [];
    const breaks = old.flow === 'out' ? outputBreaks(old, now) : inputBreaks(old, now);
    return breaks.flatMap((reason) => (reason ? [`${path} ${reason}`] : []));
  });
  const demanded = Object.entries(after).filter(
    ([path, { flow, required }]) => flow === 'in' && required && !before[path] && before[ownerOf(path) ?? ''],
  );
  return [...changed, ...demanded.map(([path]) => `${path} is new, and required`)];
}

/** A line to a fact, so that a review shows exactly what changed. */
export function surfaceToText(surface: Surface): string {
  const lines = Object.entries(surface).map(
    ([path, { flow, required, types }]) => `${path}${required ? '' : '?'} :: ${flow} :: ${types.join(' | ')}`,
  );
  return `${lines.join('\n')}\n`;
}

export function surfaceFromText(text: string): Surface {
  const facts = text
    .split('\n')
    .filter(Boolean)
    .map((line): [string, Fact] => {
      const [path = '', flow, types = ''] = line.split(' :: ');
      return [
        path.replace(/\?$/, ''),
        { flow: flow as Fact['flow'], required: !path.endsWith('?'), types: types.split(' | ') },
      ];
    });
  return Object.fromEntries(facts);
}
