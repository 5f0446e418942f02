import type { Module } from '../platform';
import { adminModule } from './admin';
import { approvalsModule } from './approvals';
import { assessmentModule } from './assessment';
import { bankModule } from './bank';
import { budgetsModule } from './budgets';
import { casesModule, hotButtonsModule } from './cases';
import { contractsModule } from './contracts';
import { dronesModule } from './drones';
import { financeModule } from './finance';
import { jobsModule } from './jobs';
import { ledgerModule } from './ledger';
import { liftsModule } from './lifts';
import { metersModule } from './meters';
import { notificationsModule } from './notifications';
import { ordersModule } from './orders';
import { safetyModule } from './safety';
import { suppliersModule } from './suppliers';

/** In dependency order: a module imports only those before it. */
export const businessModules: Module[] = [
  contractsModule,
  notificationsModule,
  metersModule,
  approvalsModule,
  ordersModule,
  jobsModule,
  liftsModule,
  dronesModule,
  safetyModule,
  casesModule,
  hotButtonsModule,
  ledgerModule,
  financeModule,
  budgetsModule,
  bankModule,
  suppliersModule,
  assessmentModule,
  adminModule,
];
