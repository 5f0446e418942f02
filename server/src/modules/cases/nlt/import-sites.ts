import { importMessages, type OutputOf, type ParsedInputOf } from '@precinct/shared-api';
import { coveredSitesApi } from '@precinct/shared-api/cases';
import { extensionOf } from '@precinct/shared-api/platform';
import {
  ApiError,
  authorizeChange,
  type Context,
  headerOf,
  type ImportRun,
  importTemplate,
  inContract,
  type ReadFile,
  readRows,
  refuse,
  type Route,
  route,
  runImport,
  unreadHeaders,
} from '../../../platform';
import { saveSites } from './save-sites';
import { siteFields, siteRules, type SiteValues } from './site-files';

type Input = ParsedInputOf<typeof coveredSitesApi.import>;
type Kind = keyof typeof siteFields;
type SiteFile = Pick<ReadFile<SiteValues>, 'rows' | 'problems' | 'notices' | 'total' | 'fields' | 'headers'>;

const TITLES = { buildings: 'Buildings file', units: 'Units file' };

async function readSites(
  ctx: Context,
  kind: Kind,
  file: File | undefined,
  { decimal_mark }: Input,
): Promise<SiteFile> {
  if (!file) return { rows: [], problems: [], notices: [], total: 0, fields: [], headers: [] };
  try {
    if (extensionOf(file.name) !== 'csv') refuse(importMessages.notCsv);
    const fields = siteFields[kind];
    const read = await readRows<SiteValues>(
      ctx,
      { fields, rules: siteRules },
      { file_import: file, decimal_mark },
    );
    const missing = read.fields.find(({ required, column }) => required && column === null);
    if (missing) refuse(`It has no column "${missing.label}". The template shows the headers`);
    if (read.total === 0) refuse('It has a header, but no rows beneath it');

    // These files have no step at which columns are matched by hand, so one that is passed over must be named.
    const unread = unreadHeaders(read);
    if (unread.length > 0) read.notices.push(`These columns are not read: ${unread.join(', ')}.`);
    return read;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return refuse(`${TITLES[kind]}: ${error.message}`, kind === 'units' ? 'file_units' : 'file_import');
  }
}

function runOf(file: SiteFile): Pick<ImportRun<SiteValues, unknown>, 'rows' | 'reject'> {
  return {
    rows: file.rows,
    reject: ({ line }, key, message) =>
      void file.problems.push({ line, column: headerOf(file, key), message }),
  };
}

async function importSites(ctx: Context, input: Input): Promise<OutputOf<typeof coveredSitesApi.import>> {
  authorizeChange(ctx.actor, { modules: ['nlt_property'] }, 'create', await inContract(ctx, input));
  return runImport(
    ctx,
    { ...input, kind: 'Covered sites' },
    async () => ({
      buildings: await readSites(ctx, 'buildings', input.file_import, input),
      units: await readSites(ctx, 'units', input.file_units, input),
    }),
    async (trx, { buildings, units }) => {
      const counts = await saveSites(trx, input.contract_id, {
        buildings: runOf(buildings),
        units: runOf(units),
      });
      const files = [
        { ...buildings, title: TITLES.buildings },
        { ...units, title: TITLES.units },
      ];
      return {
        ...counts,
        total: buildings.total + units.total,
        rejected: files.reduce(
          (sum, { problems }) => sum + new Set(problems.map(({ line }) => line)).size,
          0,
        ),
        notices: files.flatMap(({ title, notices }) => notices.map((notice) => `${title}: ${notice}`)),
        problems: files.flatMap(({ title, problems }) =>
          problems
            .toSorted((a, b) => a.line - b.line)
            .map((problem) => ({ ...problem, column: [title, problem.column].filter(Boolean).join(', ') })),
        ),
      };
    },
  );
}

export const siteImportRoutes: Route[] = [
  route(coveredSitesApi.import, importSites, { ownTransactions: true, writesInBulk: true }),

  route(coveredSitesApi.template, (_ctx, { file }) =>
    Promise.resolve(importTemplate(`Covered ${file}`, siteFields[file])),
  ),
];
