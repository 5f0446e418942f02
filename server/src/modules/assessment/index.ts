import { assessmentsApi } from '@precinct/shared-api/assessment';
import { type AttachmentOwner, type Context, type Module, route } from '../../platform';
import { itemList } from './assessed-items';
import { assessmentList, findMonth } from './assessed-month';
import { adjustScore, deductionList, enterDeductions, enterFindings } from './enter-findings';
import { finaliseMonth } from './finalise-month';
import { printRoutes } from './print-reports';
import { schemeRoutes } from './schemes';
import { workOutReport } from './work-out-report';

export const assessmentModule: Module = {
  routes: [
    ...schemeRoutes,
    ...printRoutes,
    route(assessmentsApi.list, assessmentList.page),
    route(assessmentsApi.get, async (ctx, key) =>
      workOutReport(ctx, await findMonth(ctx, await assessmentList.one(ctx, key))),
    ),
    route(assessmentsApi.report, async (ctx, key) => workOutReport(ctx, await findMonth(ctx, key))),
    route(assessmentsApi.preview, async (ctx, { feedback, ...key }) =>
      workOutReport(ctx, await findMonth(ctx, key), feedback),
    ),
    route(assessmentsApi.items, async (ctx, input) =>
      itemList.page(ctx, { ...input, assessed: await findMonth(ctx, input) }),
    ),
    route(assessmentsApi.deductions, async (ctx, input) =>
      deductionList.page(ctx, { ...input, assessed: await findMonth(ctx, input) }),
    ),
    route(assessmentsApi.enter, enterFindings),
    route(assessmentsApi.adjust, adjustScore),
    route(assessmentsApi.enterDeductions, enterDeductions),
    route(assessmentsApi.finalise, finaliseMonth),
  ],
  attachmentOwners: [
    {
      table: 'assessments',
      changePermission: 'performance_assessment:update',
      async find(ctx: Context, id: number): ReturnType<AttachmentOwner['find']> {
        const assessment = await assessmentList.one(ctx, { id });
        return {
          ...assessment,
          whyLocked: assessment.status === 'Final' ? 'The report is final' : undefined,
        };
      },
    },
  ],
  constraints: {
    assessment_schemes_key: {
      field: 'supplier_contract_id',
      message: 'This supplier contract has a scheme already',
    },
    maintenance_weights_key: { field: 'maintenance_id', message: 'This programme has a weight already' },
    deduction_rates_key: { field: 'description', message: 'This scheme has a rate for that already' },
  },
};
