import { caseFeedbackApi } from '@precinct/shared-api/cases';
import { defineList, given } from '../../../platform';
import { caseScope } from '../case-list';

export const feedbackList = defineList(caseFeedbackApi.list, ({ db, actor }, { contract_id }) =>
  db
    .selectFrom('cases')
    .innerJoin('contracts', 'contracts.id', 'cases.contract_id')
    .innerJoin('properties', 'properties.id', 'cases.property_id')
    .leftJoin('service_categories as category', 'category.id', 'cases.service_category_id')
    .leftJoin('users as person', 'person.id', 'cases.person_in_charge_id')
    .selectAll('cases')
    .select(['contracts.name as contract_name', 'contracts.time_zone', 'properties.name as property_name'])
    .select(['category.name as service_category_name', 'person.name as person_in_charge'])
    .where('rating', 'is not', null)
    .where(caseScope(actor))
    .where(given('cases.contract_id', contract_id))
    .$narrowType<{ rating: number; rated_at: string }>(),
);
