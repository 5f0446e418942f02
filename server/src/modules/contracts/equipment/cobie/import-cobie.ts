import type { ParsedInputOf } from '@precinct/shared-api';
import { type CobieResult, equipmentApi } from '@precinct/shared-api/contracts';
import {
  type Context,
  readWorkbook,
  refuse,
  requireContract,
  requireLocation,
  route,
  runImport,
} from '../../../../platform';
import { type CobieRun, sheetNames, startRun } from './cobie-run';
import { saveComponents } from './save-components';
import { saveJobs } from './save-jobs';
import { saveSpaces } from './save-spaces';
import { saveTypes } from './save-types';

async function readSheets(file: File): Promise<CobieRun['sheets']> {
  const sheets = await readWorkbook(file, sheetNames);
  if (sheets.Facility.length === 0)
    refuse('This is not a COBie workbook: it has no row in a sheet called Facility');
  if (sheets.Facility.length > 1)
    refuse(`A COBie workbook describes one facility, and this has ${sheets.Facility.length}`);
  return sheets;
}

export async function importCobie(
  ctx: Context,
  input: ParsedInputOf<typeof equipmentApi.importCobie>,
): Promise<CobieResult> {
  const { contract_id, parent_id } = input;
  await requireContract(ctx, contract_id);
  const parent = parent_id ? await requireLocation(ctx, contract_id, parent_id) : undefined;
  return runImport(
    ctx,
    { ...input, kind: 'COBie workbook' },
    () => readSheets(input.file_import),
    async (trx, sheets) => {
      const run = startRun(contract_id, sheets);
      const building = await saveSpaces(trx, run, parent);
      if (!building) refuse(`The facility cannot be added. ${run.outcome().problems[0]?.message}`);
      const typeNamed = await saveTypes(trx, run);
      await saveComponents(trx, run, building, typeNamed);
      await saveJobs(trx, run, typeNamed);
      return run.outcome();
    },
  );
}

export const cobieRoute = route(equipmentApi.importCobie, importCobie, {
  ownTransactions: true,
  writesInBulk: true,
});
