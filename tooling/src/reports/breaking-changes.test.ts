import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { exportSurface } from './export-surface';
import { openApiSurface } from './openapi-surface';
import { breakingChanges, surfaceFromText, surfaceToText } from './surface';

describe("a package's exports", () => {
  const folder = mkdtempSync(join(tmpdir(), 'precinct-report-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  const RELEASED = `
    interface Props { title: string; tone?: 'info' | 'danger'; onSave?: (saved: { id: number }) => void }
    export function Card(props: Props): string { return props.title; }
    export function useRows(limit?: number): { total: number; rows: string[] } { return { total: 0, rows: [] }; }`;

  function reportOf(source: string) {
    const file = join(folder, 'index.ts');
    writeFileSync(file, source);
    const program = ts.createProgram([file], { strict: true, lib: ['lib.es5.d.ts'], types: [] });
    return surfaceFromText(surfaceToText(exportSurface(program, { '': file }, 4)));
  }

  test.each([
    ['export function useRows', 'function useRows', ['useRows was removed']],
    [
      'title: string;',
      'heading: string;',
      ['Card > argument 1 > title was removed', 'Card > argument 1 > heading is new, and required'],
    ],
    ['tone?:', 'tone:', ['Card > argument 1 > tone is now required']],
    ["'info' | 'danger'", "'info'", ['Card > argument 1 > tone no longer accepts "danger"']],
    ['limit?: number', 'limit: number', ['useRows > argument 1 is now required']],
    ['{ total: number;', '{ total: number | null;', ['useRows > returns > total may now be null']],
    ['rows: string[]', 'rows?: string[]', ['useRows > returns > rows may now be missing']],
    ['{ id: number }', '{ id: string }', ['Card > argument 1 > onSave > argument 1 > id may now be string']],
    ["'info' | 'danger'", 'string', []],
    ['title: string;', 'title?: string | null; width?: number;', []],
    ['{ id: number }', '{ id: number; name: string }', []],
    ['export function Card', 'export const more = 1; export function Card', []],
  ])('when %s becomes %s', (old, changed, breaks) => {
    expect(breakingChanges(reportOf(RELEASED), reportOf(RELEASED.replace(old, changed)))).toEqual(breaks);
  });
});

describe('the API', () => {
  const json = (properties: object, required: string[]) => ({
    content: { 'application/json': { schema: { type: 'object', properties, required } } },
  });
  const RELEASED = JSON.stringify({
    paths: {
      '/api/keys': {
        post: {
          'x-access': 'signed-in',
          parameters: [],
          requestBody: json({ tag: { type: 'string', maxLength: 20 }, kind: { enum: ['door', 'gate'] } }, [
            'tag',
          ]),
          responses: { 200: json({ total: { type: 'string' }, status: { enum: ['In', 'Out'] } }, ['total']) },
        },
      },
    },
  });

  test.each([
    ['/api/keys', '/api/locks', ['POST /api/keys was removed']],
    ['signed-in', 'super-user', ['POST /api/keys may now be for super-user']],
    ['["tag"]', '["tag","kind"]', ['POST /api/keys > body > kind is now required']],
    ['"maxLength":20', '"maxLength":10', ['POST /api/keys > body > tag now has maxLength 10']],
    ['"door","gate"', '"door"', ['POST /api/keys > body > kind no longer accepts "gate"']],
    [
      '"total":{"type":"string"}',
      '"total":{"type":"number"}',
      ['POST /api/keys > answer > total may now be number'],
    ],
    ['"status":', '"state":', ['POST /api/keys > answer > status was removed']],
    [
      '"parameters":[]',
      '"parameters":[{"name":"site","required":true,"schema":{}}]',
      ['POST /api/keys > site is new, and required'],
    ],
    ['"maxLength":20', '"maxLength":40', []],
    ['"In","Out"', '"In","Out","Lost"', []],
    ['"kind":', '"note":{"type":"string"},"kind":', []],
  ])('when %s becomes %s', (old, changed, breaks) => {
    const surfaceOf = (text: string) => openApiSurface(JSON.parse(text));
    expect(breakingChanges(surfaceOf(RELEASED), surfaceOf(RELEASED.replace(old, changed)))).toEqual(breaks);
  });
});
