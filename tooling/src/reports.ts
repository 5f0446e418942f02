import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import ts from 'typescript';
import { exportSurface } from './reports/export-surface';
import { openApiSurface } from './reports/openapi-surface';
import { breakingChanges, type Surface, surfaceFromText, surfaceToText } from './reports/surface';
import { runCommand } from './run-node';
import { ROOT } from './workspace';

const FOLDER = join(ROOT, 'reports');

function currentReports(): Record<string, string> {
  const indexOf = (folder: string): string => join(ROOT, folder, 'index.ts').replaceAll('\\', '/');
  const areas = Object.fromEntries(
    readdirSync(join(ROOT, 'shared-api/src')).map((area) => [`${area}: `, indexOf(`shared-api/src/${area}`)]),
  );
  const [ui, auth] = [indexOf('shared-ui/src'), indexOf('shared-auth/src')];
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), (file) => ts.sys.readFile(file)) as {
    config: object;
  };
  const program = ts.createProgram(
    [ui, auth, ...Object.values(areas)],
    ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
  );
  return {
    'shared-ui.txt': surfaceToText(exportSurface(program, { '': ui }, 4)),
    'shared-auth.txt': surfaceToText(exportSurface(program, { '': auth }, 4)),
    // Bundled by its users, so only source can break on it. Its endpoints' depths are in the OpenAPI document.
    'shared-api.txt': surfaceToText(exportSurface(program, areas, 1)),
    'openapi.json': execFileSync(process.execPath, ['--import', 'tsx', 'server/src/print-openapi.ts'], {
      cwd: ROOT,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    }),
  };
}

function surfaceOf(name: string, text: string): Surface {
  return name.endsWith('.json')
    ? openApiSurface(JSON.parse(text) as Parameters<typeof openApiSurface>[0])
    : surfaceFromText(text);
}

runCommand(() => {
  const { values } = parseArgs({ options: { check: { type: 'boolean' }, unreleased: { type: 'boolean' } } });
  const changed = Object.entries(currentReports()).flatMap(([name, text]) => {
    const committed = existsSync(join(FOLDER, name)) ? readFileSync(join(FOLDER, name), 'utf8') : undefined;
    const breaks =
      committed === undefined ? [] : breakingChanges(surfaceOf(name, committed), surfaceOf(name, text));
    return committed === text ? [] : [{ name, text, breaks }];
  });

  const breaks = changed.flatMap(({ name, breaks: found }) => found.map((one) => `  ${name}: ${one}`));
  if (breaks.length > 0 && (values.check || !values.unreleased)) {
    throw new Error(
      `These changes would break a remote or a program that works today:\n${breaks.join('\n')}\nIf none of this has been released yet, run pnpm reports --unreleased`,
    );
  }
  const names = changed.map(({ name }) => name).join(', ');
  if (values.check && changed.length > 0)
    throw new Error(`Out of date: ${names}. Run pnpm reports, and commit the result`);
  mkdirSync(FOLDER, { recursive: true });
  for (const { name, text } of changed) writeFileSync(join(FOLDER, name), text);
  console.log(changed.length > 0 ? `Wrote ${names}` : 'The reports are up to date');
});
