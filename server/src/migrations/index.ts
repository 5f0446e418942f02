import type { Migrations } from '../platform/db/migrate';
import { access } from './0001-access';
import { platform } from './0002-platform';
import { rates } from './0003-rates';
import { casesAndOrders } from './0004-cases-and-orders';
import { invoices } from './0005-invoices';
import { releases } from './0006-releases';
import { estates } from './0007-estates';
import { equipment } from './0008-equipment';
import { slas } from './0009-slas';
import { suppliers } from './0010-suppliers';
import { programmes } from './0011-programmes';
import { meters } from './0012-meters';
import { remarks } from './0013-remarks';
import { approvals } from './0014-approvals';
import { orderFlow } from './0015-order-flow';
import { jobs } from './0016-jobs';
import { parts } from './0017-parts';
import { safety } from './0018-safety';
import { ledger } from './0019-ledger';
import { payables } from './0020-payables';
import { budgets } from './0021-budgets';
import { bank } from './0022-bank';
import { assessments } from './0023-assessments';
import { notifications } from './0024-notifications';
import { helpdesk } from './0025-helpdesk';
import { hotButtons } from './0026-hot-buttons';
import { lmu } from './0027-lmu';
import { administration } from './0028-administration';
import { drones } from './0029-drones';
import { largeLists } from './0030-large-lists';
import { namedViews } from './0031-named-views';
import { breaches } from './0032-breaches';
import { maintenanceClaims } from './0033-maintenance-claims';
import { liftCompliance } from './0034-lift-compliance';
import { fieldWork } from './0035-field-work';
import { casesAndAccounts } from './0036-cases-and-accounts';

/** A released migration is never edited: add the next one. */
export const migrations: Migrations = {
  '0001-access': access,
  '0002-platform': platform,
  '0003-rates': rates,
  '0004-cases-and-orders': casesAndOrders,
  '0005-invoices': invoices,
  '0006-releases': releases,
  '0007-estates': estates,
  '0008-equipment': equipment,
  '0009-slas': slas,
  '0010-suppliers': suppliers,
  '0011-programmes': programmes,
  '0012-meters': meters,
  '0013-remarks': remarks,
  '0014-approvals': approvals,
  '0015-order-flow': orderFlow,
  '0016-jobs': jobs,
  '0017-parts': parts,
  '0018-safety': safety,
  '0019-ledger': ledger,
  '0020-payables': payables,
  '0021-budgets': budgets,
  '0022-bank': bank,
  '0023-assessments': assessments,
  '0024-notifications': notifications,
  '0025-helpdesk': helpdesk,
  '0026-hot-buttons': hotButtons,
  '0027-lmu': lmu,
  '0028-administration': administration,
  '0029-drones': drones,
  '0030-large-lists': largeLists,
  '0031-named-views': namedViews,
  '0032-breaches': breaches,
  '0033-maintenance-claims': maintenanceClaims,
  '0034-lift-compliance': liftCompliance,
  '0035-field-work': fieldWork,
  '0036-cases-and-accounts': casesAndAccounts,
};
