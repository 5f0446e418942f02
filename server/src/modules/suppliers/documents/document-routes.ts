import { incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import { type Route, route } from '../../../platform';
import { documentDetail, documentList } from './document-list';
import { reviewDocuments, withdrawDocument } from './review-document';
import { submissionRoutes } from './submit-document';

export const documentRoutes: Route[] = [
  ...submissionRoutes,
  route(incomingDocumentsApi.list, documentList.page),
  route(incomingDocumentsApi.export, documentList.export),
  route(incomingDocumentsApi.get, documentDetail),
  route(incomingDocumentsApi.setStatus, reviewDocuments),
  route(incomingDocumentsApi.endorse, (ctx, { reference_id, ...input }) =>
    reviewDocuments(ctx, { ...input, remark: reference_id && `Reference ${reference_id}` }),
  ),
  route(incomingDocumentsApi.withdraw, withdrawDocument),
];
