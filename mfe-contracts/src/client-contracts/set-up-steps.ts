import type { Permission } from '@precinct/shared-api';
import { type SetUpStep, setUpSteps } from '@precinct/shared-api/contracts';

export interface Step {
  label: string;
  /** Why a contract needs it. */
  purpose: string;
  tab: string;
  access: Permission;
}

export const steps: Record<SetUpStep, Step> = {
  properties: {
    label: 'Properties',
    purpose: 'Where work is done',
    tab: 'properties',
    access: 'properties:read',
  },
  service_categories: {
    label: 'Categories',
    purpose: 'The kinds of work, and their faults',
    tab: 'service-category',
    access: 'service_category:read',
  },
  equipment: {
    label: 'Equipment',
    purpose: 'The assets to maintain',
    tab: 'equipment',
    access: 'equipment:read',
  },
  rates: { label: 'Rates', purpose: 'The prices that orders use', tab: 'sor', access: 'sor:read' },
  slas: { label: 'SLAs', purpose: 'How soon work is due', tab: 'sla', access: 'sla:read' },
  checklists: {
    label: 'Checklists',
    purpose: 'What a technician records on a visit',
    tab: 'checkList-template',
    access: 'checklist_template:read',
  },
  supplier_contracts: {
    label: 'Suppliers',
    purpose: 'Who does the work',
    tab: 'suppliers',
    access: 'supplier_contract_listing:read',
  },
  programmes: {
    label: 'Programmes',
    purpose: 'The maintenance that recurs',
    tab: 'maintenance-program',
    access: 'client_contract_program:read',
  },
  fm_officers: {
    label: 'FM officers',
    purpose: 'Who looks after the estate',
    tab: 'fm-officers',
    access: 'fm_officer:read',
  },
};

export function missingSteps(counts: Record<SetUpStep, number>): Step[] {
  return setUpSteps.filter((step) => counts[step] === 0).map((step) => steps[step]);
}
