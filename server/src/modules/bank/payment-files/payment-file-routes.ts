import { paymentFilesApi } from '@precinct/shared-api/bank';
import { refuse, type Route, route } from '../../../platform';
import { importResult } from './import-result';
import { makePaymentFile } from './make-payment-file';
import { fileDetail, fileList, readyList, transfersOf } from './payment-file-list';
import { voidFile } from './transfer-fates';
import { writeUobFile } from './write-uob-file';

export const paymentFileRoutes: Route[] = [
  route(paymentFilesApi.list, fileList.page),
  route(paymentFilesApi.get, fileDetail),
  route(paymentFilesApi.ready, readyList.page),
  route(paymentFilesApi.create, makePaymentFile),
  route(paymentFilesApi.void, (ctx, input) => voidFile(ctx, input).then(() => fileDetail(ctx, input))),
  route(paymentFilesApi.importResult, importResult),
  route(paymentFilesApi.download, async (ctx, key) => {
    const file = await fileList.one(ctx, key);
    if (file.status === 'Voided') refuse(`${file.file_name} is Voided, and must not go to the bank`);
    return {
      name: file.file_name,
      contentType: 'text/plain; charset=us-ascii',
      body: Buffer.from(writeUobFile(file, await transfersOf(ctx, file.id)), 'ascii'),
    };
  }),
];
