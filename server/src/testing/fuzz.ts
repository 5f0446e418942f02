import fc from 'fast-check';
import { ApiError } from '../platform/errors';

/** `FUZZ_RUNS=5000 FUZZ_SEED=2` looks further than the suite does. */
export const fuzzRuns = (numRuns: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
  endOnFailure: true,
});

/** The suite times nothing. `FUZZ_SLOW_MS=3000` hunts for input that takes more of the processor's time than that. */
const SLOW_MS = Number(process.env.FUZZ_SLOW_MS ?? Infinity);

export const AWKWARD = [
  ...['', ' ', '\0', '\r', '\n', '\t', '\x1a', '\ufeff', '\ud83d', '😀', '楼', 'İ', '"', "'", '\\', '%'],
  ...[',', ';', '.', '-', '+', '/', ':', '(', ')', '$', '<', '>', '&', '&#0;', '&#xD800;', '&#9999999;'],
  '0',
  '-1',
  '1e9',
  '0.001',
  '9'.repeat(10),
  '9'.repeat(25),
  'NaN',
  '__proto__',
  'constructor',
  ...['0000-01-01', '9999-12-31', '2026-02-30', '24:00:00'],
];

/** Good input with a few faults: a stretch, a word or a value is replaced, repeated or cut off. */
export function mutationsOf(...good: (string | Buffer)[]): fc.Arbitrary<Buffer> {
  const edit = fc.record({
    kind: fc.constantFrom('bytes', 'word', 'word', 'value', 'value', 'repeat', 'cut'),
    at: fc.noBias(fc.nat(1_000_000)),
    length: fc.nat(60),
    put: fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...AWKWARD).map((text) => Buffer.from(text)) },
      fc.uint8Array({ maxLength: 4 }).map((bytes) => Buffer.from(bytes)),
    ),
  });
  return fc
    .tuple(fc.constantFrom(...good), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([first, edits]) =>
      edits.reduce((bytes: Buffer, { kind, at, length, put }) => {
        const splice = (from: number, count: number, middle: Buffer) =>
          Buffer.concat([bytes.subarray(0, from), middle, bytes.subarray(from + count)]);
        const start = at % (bytes.length + 1);
        if (kind === 'cut') return splice(start, length % 3 ? length : bytes.length, Buffer.alloc(0));
        if (kind === 'repeat') return splice(start, 0, bytes.subarray(start, start + length));
        const pattern = kind === 'word' ? /\w+/g : /(?<=>)[^<\s][^<]*|(?<==")[^"]+|(?<=,)[^,\n]+/g;
        const found = kind === 'bytes' ? [] : [...bytes.toString('latin1').matchAll(pattern)];
        const match = found[at % found.length];
        return match ? splice(match.index, match[0].length, put) : splice(start, put.length, put);
      }, Buffer.from(first)),
    );
}

export const anyBytes = fc.uint8Array({ maxLength: 300, size: 'max' }).map((bytes) => Buffer.from(bytes));

export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }).map((parts) => parts.join('')),
);

/** The result, or the refusal's words. It throws on any other error. */
export async function outcomeOf<Result>(parse: () => Result | Promise<Result>): Promise<Result | string> {
  const start = process.cpuUsage();
  const outcome = await (async () => parse())().catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 422) return error.message;
    throw error;
  });
  const took = process.cpuUsage(start).user / 1000;
  if (took > SLOW_MS) throw new Error(`It took ${Math.round(took)} ms`);
  return outcome;
}

/** Results and refusals are both stored, and PostgreSQL takes neither a NUL nor half of a surrogate pair. */
function checkStorable(value: unknown) {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed()))
    throw new Error(`This cannot be stored: ${JSON.stringify(value)}`);
  if (typeof value === 'object' && value && !ArrayBuffer.isView(value))
    Object.values(value).forEach(checkStorable);
}

/** Every input gives a result or a refusal. Some must give a result, or the parser's depths were never reached. */
export async function fuzz<Input>(
  inputs: fc.Arbitrary<Input>,
  numRuns: number,
  parse: (input: Input) => unknown,
) {
  let results = 0;
  const read = async (input: Input) => {
    const result = await parse(input);
    results += 1;
    return result;
  };
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => checkStorable(await outcomeOf(() => read(input)))),
    fuzzRuns(numRuns),
  );
  expect(results).toBeGreaterThan(0);
}
