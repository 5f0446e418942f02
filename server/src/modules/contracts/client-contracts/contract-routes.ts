import { contractAttachmentTypes, contractsApi } from '@precinct/shared-api/contracts';
import {
  type AttachmentOwner,
  deleteRecords,
  reloadActor,
  type Route,
  route,
  whyNotAllowed,
} from '../../../platform';
import { contractDetail, contractList } from './contract-list';
import { createContract, setContractStatus, updateContract } from './save-contract';

export const contractRoutes: Route[] = [
  route(contractsApi.list, contractList.page),
  route(contractsApi.export, contractList.export),
  route(contractsApi.get, contractDetail),
  route(contractsApi.create, async (ctx, input) => {
    const id = await createContract(ctx, input);
    return contractDetail(await reloadActor(ctx), { id });
  }),
  route(contractsApi.update, async (ctx, input) => {
    await updateContract(ctx, input);
    return contractDetail(ctx, input);
  }),
  route(contractsApi.setStatus, async (ctx, input) => {
    await setContractStatus(ctx, input);
    return contractDetail(ctx, input);
  }),
  route(contractsApi.delete, (ctx, input) =>
    contractList.bulk(ctx, input, {
      whyNot: ({ id }) => whyNotAllowed(ctx.actor, 'client_contract_listing:delete', { contract_id: id }),
      run: (rows) => deleteRecords(ctx, 'contracts', rows),
    }),
  ),
];

export const contractAttachments: AttachmentOwner = {
  table: 'contracts',
  changePermission: 'contractinfo:update',
  types: contractAttachmentTypes,
  find: async (ctx, id) => ({ ...(await contractList.one(ctx, { id })), contract_id: id }),
};
