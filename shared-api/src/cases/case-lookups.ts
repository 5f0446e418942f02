import * as z from 'zod';
import { byContract, inContract } from '../contracts/places';
import { endpoint, field, lookupEndpoint, option, pageOf } from '../core';
import { caseField } from './case-settings';
import { caseRow, caseSummary } from './cases';

const requestor = caseRow.pick({
  requestor_name: true,
  requestor_phone: true,
  requestor_email: true,
  requestor_type_id: true,
  requestor_company_id: true,
  property_id: true,
  root_path: true,
});

export type Requestor = z.output<typeof requestor>;

const reading = { access: 'case_management:read' } as const;

/** What helps someone who is logging a case. */
export const caseLookups = {
  similar: endpoint('GET /api/cases/similar-nlt', {
    summary:
      'Find up to ten open cases that a report may repeat: of the same requestor, or nearby and of the same kind',
    ...reading,
    input: z.object({
      contract_id: field.id,
      property_id: field.id.optional(),
      service_category_id: field.id.optional(),
      nature_feedback_id: field.id.optional(),
      feedback_detail: z.string().max(500).optional(),
      requestor_phone: z.string().max(40).optional(),
      requestor_email: z.string().max(254).optional(),
      except_id: field.id.optional(),
    }),
    output: pageOf(caseSummary),
  }),
  kinds: endpoint('GET /api/cases/kinds', {
    summary: 'Say whether my contracts have standard cases, NLT cases or both',
    ...reading,
    input: byContract,
    output: z.object({ standard: z.boolean(), nlt: z.boolean() }),
  }),
  requestors: endpoint('GET /api/requestor', {
    summary: 'Find people who have reported before, by name, phone or email, as their latest case has them',
    ...reading,
    input: z.object({ contract_id: field.id, search: field.text(100) }),
    output: pageOf(requestor),
  }),
  spots: endpoint('GET /api/case-sub-location', {
    summary: 'List the exact spots that cases at a location have named, the most frequent first',
    ...reading,
    input: z.object({ property_id: field.id }),
    output: pageOf(z.object({ name: z.string() })),
  }),
  open: lookupEndpoint('GET /api/cases/search', {
    summary: 'Find a case that is not closed or cancelled, and not a duplicate',
    row: option,
    params: inContract,
  }),
  people: lookupEndpoint('GET /api/cases/people', {
    summary: 'Find staff who can be in charge of a case, at a location if one is given',
    row: option,
    params: inContract.extend({ property_id: field.id.optional() }),
  }),
  fields: endpoint('GET /api/case-settings/custom-field', {
    summary: "List a contract's custom fields for cases",
    ...reading,
    alsoOpenTo: ['case_settings:read'],
    input: inContract,
    output: pageOf(caseField),
  }),
};
