import type { ParsedInputOf } from '@precinct/shared-api';
import { contractAttachmentTypes, contractsApi } from '@precinct/shared-api/contracts';
import { attachmentMessages } from '@precinct/shared-api/platform';
import {
  attachFiles,
  type AttachmentOwner,
  authorize,
  changeAttachment,
  type Context,
  deleteRecords,
  notFound,
  refuse,
  reloadActor,
  requireContract,
  type Route,
  route,
  whyNotAllowed,
} from '../../../platform';
import { contractDetail, contractList } from './contract-list';
import { countSetUp } from './count-set-up';
import { createContract, saveTerms, setContractStatus, updateContract } from './save-contract';

async function attachToContract(
  ctx: Context,
  input: ParsedInputOf<typeof contractsApi.attach>,
): Promise<{ id: number }> {
  const { id, attachment, attachment_id, attachment_type, attachment_title } = input;
  authorize(ctx.actor, 'contractinfo:update', await contractAttachments.find(ctx, id));
  const owner = { attachable_type: 'contracts', attachable_id: id };
  if (attachment_id === null) {
    const file = attachment ?? refuse(attachmentMessages.noFile, 'attachment');
    const [added = 0] = await attachFiles(ctx, owner, [
      { file, title: attachment_title, type: attachment_type },
    ]);
    return { id: added };
  }
  const own = await ctx.db
    .selectFrom('attachments')
    .select('id')
    .where((row) => row.and({ ...owner, id: attachment_id }))
    .executeTakeFirst();
  return changeAttachment(ctx, {
    ...(own ?? notFound('attachment')),
    photo: attachment,
    file_title: attachment_title,
    attachment_type,
  });
}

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
  route(contractsApi.heading, async (ctx, { id }) => requireContract(ctx, id)),
  route(contractsApi.setUp, countSetUp),
  route(contractsApi.saveTerms, async (ctx, input) => {
    await saveTerms(ctx, input);
    return contractDetail(ctx, input);
  }),
  route(contractsApi.attach, attachToContract),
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
