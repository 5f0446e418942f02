import type { Module } from '../platform';
import { adminModule } from './admin';
import { casesModule } from './cases';
import { contractsModule } from './contracts';
import { financeModule } from './finance';
import { metersModule } from './meters';
import { ordersModule } from './orders';

/** In dependency order: a module imports only those before it. */
export const businessModules: Module[] = [
  contractsModule,
  metersModule,
  ordersModule,
  casesModule,
  financeModule,
  adminModule,
];
