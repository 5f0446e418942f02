import type { Module } from '../../platform';
import { userRoutes } from './users/user-routes';

export { createStarterRoles, type StarterRole } from './roles/starter-roles';

export const adminModule: Module = { routes: userRoutes };
