import { propertyImport } from '../modules/contracts';
import type { Context } from '../platform';
import type { Demo } from './set-up-estates';

const SHOPS = [
  'Name,Type,Part of,Unit,Lettable,Monthly rent',
  'Cafe #01-01,Unit,Northgate Campus > Blk 1 Innovation Crescent,01-01,Yes,"$5,400.00"',
  'Clinic #01-03,Unit,Northgate Campus > Blk 1 Innovation Crescent,01-03,Yes,"$6,150.00"',
  'Gym #02-01,Unit,Northgate Campus > Blk 3 Innovation Crescent,02-01,Yes,to be agreed',
].join('\r\n');

/** A real import with one bad row, so that the import log has something to show. */
export async function importShops(ctx: Context, { contract }: Demo): Promise<void> {
  const file_import = new File([SHOPS], 'northgate-shops.csv');
  await propertyImport.run(ctx, { contract_id: contract.northgate, file_import, skip_bad_rows: true });
}
