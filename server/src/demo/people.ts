import type { UserKind } from '@precinct/shared-api/session';
import type { StarterRole } from '../modules/admin';
import type { ContractKey } from './estates';

export const DEMO_PASSWORD = 'precinct-demo';

export const companies = {
  agent: { name: 'Meridian Estate Management', is_supplier: false },
  council: { name: 'Harbourside Town Council', uen: 'DEMO00001X', is_supplier: false, is_client: true },
  park: { name: 'Northgate Properties Pte Ltd', is_supplier: false, is_client: true },
  brightline: { name: 'Brightline M&E Services', uen: 'DEMO00011X', is_supplier: true },
  keystone: { name: 'Keystone Building Works', is_supplier: true },
  ascent: { name: 'Ascent Lift Engineering', uen: 'DEMO00012X', is_supplier: true },
  greenleaf: { name: 'Greenleaf Landscaping', is_supplier: true, is_gst_registered: false },
};

export type CompanyKey = keyof typeof companies;

interface Person {
  name: string;
  designation: string;
  department: string;
  company: CompanyKey;
  kind: UserKind;
  role?: StarterRole;
  contracts: ContractKey[];
  /** Limits the duties to this zone. */
  zone?: string;
}

const HARBOUR: ContractKey[] = ['harbour', 'lifts'];
const EVERYWHERE: ContractKey[] = [...HARBOUR, 'northgate', 'marina', 'orchid'];

function staff(name: string, role: StarterRole, department: string, contracts: ContractKey[]): Person {
  return {
    name,
    designation: role,
    department,
    company: 'agent',
    kind: role === 'FM Officer' ? 'fm-officer' : 'client',
    role,
    contracts,
  };
}

function vendor(name: string, role: StarterRole, company: CompanyKey, contracts: ContractKey[]): Person {
  return { name, designation: role, department: 'Service', company, kind: 'supplier', role, contracts };
}

/** By the part of the email address before `@precinct.test`. All of them are made up. */
export const people = {
  admin: {
    name: 'Alicia Goh',
    designation: 'Super user',
    department: 'IT',
    company: 'agent',
    kind: 'client',
    contracts: [],
  },
  manager: staff('Marcus Teo', 'Contract Manager', 'Contracts', EVERYWHERE),
  officer: staff('Nurul Aisyah', 'FM Officer', 'Operations', HARBOUR),
  helpdesk: staff('Priya Nair', 'Helpdesk', 'Helpdesk', HARBOUR),
  finance: staff('Wong Mei Ling', 'Finance Officer', 'Finance', [...HARBOUR, 'northgate']),
  approver: staff('Daniel Pereira', 'Finance Approver', 'Finance', [...HARBOUR, 'northgate']),
  auditor: staff('Grace Lim', 'Auditor', 'Internal Audit', EVERYWHERE),
  supplier: vendor('Kelvin Ong', 'Supplier Admin', 'brightline', [...HARBOUR, 'northgate']),
  technician: vendor('Rahim Yusof', 'Technician', 'brightline', HARBOUR),
  rival: vendor('Suresh Kumar', 'Supplier Admin', 'keystone', HARBOUR),
  outsider: staff('Jonathan Chua', 'FM Officer', 'Operations', ['northgate']),
  zone: { ...staff('Farid Ismail', 'FM Officer', 'Operations', ['harbour']), zone: 'Harbour East' },
  lifts: vendor('Tan Boon Huat', 'Supplier Manager', 'ascent', ['lifts']),
  gardens: vendor('Lakshmi Devi', 'Supplier Admin', 'greenleaf', ['harbour']),
} satisfies Record<string, Person>;

export type PersonKey = keyof typeof people;

export const everyone = Object.entries(people) as [PersonKey, Person][];

export const emailOf = (key: PersonKey): string => `${key}@precinct.test`;
