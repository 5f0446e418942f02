import { defineSearch, foldTally, type Module } from '../../platform';
import { caseList } from './case-list';
import { caseLookupRoutes } from './case-lookups';
import { caseNotices } from './case-notices';
import { caseAttachments, caseRoutes } from './case-routes';
import { clockRoutes } from './clock-routes';
import { connectRoutes } from './connect';
import { deliverEmail } from './emails/deliver-email';
import { emailRoutes } from './emails/email-routes';
import { emailSettingRoutes } from './emails/email-settings';
import { fetchMail } from './emails/fetch-mail';
import { mailboxRoutes } from './emails/mailboxes';
import { followOrders } from './follow-orders';
import { nltSetUp } from './nlt/nlt-set-up';
import { oldCaseList } from './reports/old-cases';
import { caseReportRoutes } from './reports/report-routes';
import { caseFieldRoutes } from './settings/case-fields';
import { caseSettingRoutes } from './settings/case-settings';
import { natureRoutes } from './settings/natures';
import { requestorRoutes } from './settings/requestors';
import { routingRuleRoutes } from './settings/routing-rules';
import { sweepCases } from './sweep-cases';
import { tenantRoutes } from './tenants/tenant-routes';
import { tenantSiteRoutes } from './tenants/tenant-sites';

export { lockCase } from './lock-case';
export { followKey } from './follow-key';
export { sweepCases } from './sweep-cases';
export { rateCase } from './tenants/follow-case';
export { reportFault } from './tenants/report-fault';
export { hotButtonsModule } from './hot-buttons';
export { logCase } from './log-case';
export { moveCase } from './move-case';
export { remindTeam } from './nlt/nlt-flow';
export { releaseFromCases } from './route-case';

const taken = (field: string, message: string): { field: string; message: string } => ({ field, message });

export const casesModule: Module = {
  routes: [
    caseRoutes,
    clockRoutes,
    caseLookupRoutes,
    connectRoutes,
    caseSettingRoutes,
    caseFieldRoutes,
    natureRoutes,
    routingRuleRoutes,
    requestorRoutes,
    emailRoutes,
    mailboxRoutes,
    emailSettingRoutes,
    tenantSiteRoutes,
    tenantRoutes,
    nltSetUp.routes,
    caseReportRoutes,
  ].flat(),
  subscriptions: [...followOrders, caseNotices.subscription],
  attachmentOwners: [caseAttachments],
  jobs: [foldTally('case_tallies'), sweepCases, fetchMail, deliverEmail],
  constraints: {
    ...nltSetUp.constraints,
    case_fields_key: taken('label', 'This contract has or had a field of that name'),
    case_fields_label: taken('label', 'This contract has that field already'),
    feedback_natures_name_key: taken('name', 'There is one of that name here already'),
    requestor_types_name: taken('name', 'There is a requestor type of that name already'),
    requestor_companies_name: taken('name', 'There is a company of that name already'),
    requestor_companies_domain: taken('email_domain', 'Another company has that domain'),
    routing_rules_once: taken('role_id', 'There is such a rule already'),
    mailboxes_address: taken('address', 'Another mailbox has that address'),
    email_statuses_name: taken('name', 'There is a next action of that name already'),
    email_filters_once: taken('user_id', 'They have a default filter already'),
  },
  searches: [
    defineSearch(caseList, {
      title: 'case_number',
      detail: ['feedback_detail', 'property_name'],
      series: ['CS'],
      page: '/v2/case/{id}',
    }),
    defineSearch(oldCaseList, {
      title: 'case_number',
      detail: ['feedback_detail'],
      text: ['case_number'],
      page: '/case/old/{id}',
    }),
  ],
};
