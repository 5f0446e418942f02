import { adminSamples } from './admin-samples';
import { assessmentSamples } from './assessment-samples';
import { bankSamples } from './bank-samples';
import { budgetSamples } from './budget-samples';
import { caseReportSamples } from './case-report-samples';
import { caseSamples } from './case-samples';
import { caseSettingSamples } from './case-setting-samples';
import { claimSamples } from './claim-samples';
import { complianceSamples } from './compliance-samples';
import { contractSamples } from './contract-samples';
import { droneSamples } from './drone-samples';
import { dutySamples } from './duty-samples';
import { emailSamples } from './email-samples';
import { equipmentSamples } from './equipment-samples';
import { financeSamples } from './finance-samples';
import { hotButtonSamples } from './hot-button-samples';
import { inspectionSamples } from './inspection-samples';
import { installationSamples } from './installation-samples';
import { jobSamples } from './job-samples';
import { scheduleSamples } from './schedule-samples';
import { ledgerSamples } from './ledger-samples';
import { lmuSamples } from './lmu-samples';
import { meterSamples } from './meter-samples';
import { nltSamples } from './nlt-samples';
import { notificationSamples } from './notification-samples';
import { orderSamples } from './order-samples';
import { platformSamples } from './platform-samples';
import { programmeSamples } from './programme-samples';
import { propertyRecordSamples } from './property-record-samples';
import { rateSamples } from './rate-samples';
import { releaseSamples } from './release-samples';
import { serviceSamples } from './service-samples';
import { sessionSamples } from './session-samples';
import { submissionSamples } from './submission-samples';
import { supplierSamples } from './supplier-samples';
import { tenantSamples } from './tenant-samples';
import { workSamples } from './work-samples';

/**
 * One valid call of every endpoint. `every-endpoint.api.test.ts` fails for an endpoint that has none. Each group has
 * a test file and a store of its own.
 */
export const samples = {
  general: [sessionSamples, platformSamples, contractSamples, workSamples, releaseSamples].flat(),
  admin: [adminSamples, dutySamples, droneSamples, installationSamples].flat(),
  estate: [propertyRecordSamples, equipmentSamples, programmeSamples, meterSamples].flat(),
  terms: [rateSamples, supplierSamples, serviceSamples].flat(),
  cases: [caseSamples, emailSamples, tenantSamples, caseReportSamples].flat(),
  helpdesk: [caseSettingSamples, nltSamples].flat(),
  orders: [orderSamples, inspectionSamples, complianceSamples].flat(),
  jobs: [...jobSamples, ...scheduleSamples],
  notifications: [notificationSamples, hotButtonSamples].flat(),
  suppliers: [lmuSamples, submissionSamples, claimSamples].flat(),
  finance: [financeSamples, bankSamples].flat(),
  ledger: [budgetSamples, assessmentSamples, ledgerSamples].flat(),
};
