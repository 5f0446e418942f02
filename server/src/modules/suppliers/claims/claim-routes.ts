import { claimsApi } from '@precinct/shared-api/suppliers';
import { type AttachmentOwner, type Route, route } from '../../../platform';
import { claimDetail, claimList, visitList } from './claim-list';
import { acceptClaim, orderVisits, rejectClaim, withdrawClaim } from './decide-claim';
import { requireMonth, submitClaim } from './submit-claim';
import { tallyOf, visitsNow } from './visits';

export const claimRoutes: Route[] = [
  route(claimsApi.list, claimList.page),
  route(claimsApi.export, claimList.export),
  route(claimsApi.get, claimDetail),
  route(claimsApi.visits, async (ctx, input) =>
    visitList.page(ctx, { ...input, claim: await claimList.one(ctx, { id: input.claim_id }) }),
  ),
  route(claimsApi.exportVisits, async (ctx, input) =>
    visitList.export(ctx, { ...input, claim: await claimList.one(ctx, { id: input.claim_id }) }),
  ),
  route(claimsApi.preview, async (ctx, input) =>
    tallyOf(ctx, visitsNow(ctx, await requireMonth(ctx, input))),
  ),
  route(claimsApi.create, async (ctx, input) => claimDetail(ctx, await submitClaim(ctx, input))),
  route(claimsApi.withdraw, (ctx, input) => withdrawClaim(ctx, input).then(() => claimDetail(ctx, input))),
  route(claimsApi.raiseOrders, (ctx, input) => orderVisits(ctx, input).then(() => claimDetail(ctx, input))),
  route(claimsApi.accept, (ctx, input) => acceptClaim(ctx, input).then(() => claimDetail(ctx, input))),
  route(claimsApi.reject, (ctx, input) => rejectClaim(ctx, input).then(() => claimDetail(ctx, input))),
];

export const claimAttachments: AttachmentOwner = {
  table: 'maintenance_claims',
  changePermission: ['maintenance_claim:create', 'maintenance_claim:allow_decide_claim'],
  async find(ctx, id) {
    const claim = await claimList.one(ctx, { id });
    return { ...claim, whyLocked: claim.status === 'Submitted' ? undefined : `The claim is ${claim.status}` };
  },
};
