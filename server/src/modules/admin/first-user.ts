import { createHash, timingSafeEqual } from 'node:crypto';
import { authApi } from '@precinct/shared-api/session';
import { sql } from 'kysely';
import {
  DAY,
  insertRecord,
  inTransaction,
  publicRoute,
  refuse,
  type Route,
  setPassword,
  type SystemContext,
} from '../../platform';
import { createStarterTemplates } from '../notifications';
import { createStarterRoles } from './roles/starter-roles';

const signature = ({ services }: SystemContext, expiry: string): string =>
  services.secrets.sign(`set up ${expiry}`);

async function hasUsers({ db }: SystemContext): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}

/** It is signed and not stored, so it works on any replica. The first user puts an end to it. */
export async function setUpLink(ctx: SystemContext): Promise<string | undefined> {
  if (await hasUsers(ctx)) return undefined;
  const expiry = String(ctx.now.getTime() + DAY);
  return `${ctx.services.config.publicUrl}/#/set-up/${expiry}.${signature(ctx, expiry)}`;
}

function checkSignature(ctx: SystemContext, token: string): void {
  const [expiry = '', signed = ''] = token.split('.');
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  if (!timingSafeEqual(digest(signed), digest(signature(ctx, expiry))) || Number(expiry) < ctx.now.getTime())
    refuse('This link is wrong or has expired. Start the server again for a new one');
}

async function checkUnused(ctx: SystemContext): Promise<void> {
  if (await hasUsers(ctx)) refuse('This portal has been set up already. Sign in');
}

export const firstUserRoutes: Route[] = [
  publicRoute(authApi.checkSetUpLink, async (ctx, { token }) => {
    // First, because starting the server again gives no new link once there is a user.
    await checkUnused(ctx);
    checkSignature(ctx, token);
    return { message: 'The link works' };
  }),

  publicRoute(authApi.setUp, (system, { token, company, password, ...person }) => {
    checkSignature(system, token);
    return inTransaction(system, async (ctx) => {
      await sql`lock table users in exclusive mode`.execute(ctx.db);
      await checkUnused(ctx);
      await createStarterRoles(ctx);
      await createStarterTemplates(ctx);
      const agent = await insertRecord(ctx, 'organizations', { name: company, is_supplier: false });
      const { id } = await insertRecord(ctx, 'users', {
        ...person,
        kind: 'client',
        organization_id: agent.id,
        is_super: true,
      });
      await setPassword(ctx, id, password);
      return { message: 'The portal is set up' };
    });
  }),
];
