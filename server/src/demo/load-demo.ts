import type { PortalConfig } from '@precinct/shared-api/federation';
import { sql } from 'kysely';
import { sweepCases } from '../modules/cases';
import { sweepJobs } from '../modules/jobs';
import { inTransaction, type SystemContext } from '../platform/context';
import { defineSettings } from '../platform/settings/define-settings';
import { addApprovals } from './add-approvals';
import { addTemplates, catchUpOnNotifications } from './add-notifications';
import { administer } from './administer';
import { certifyLifts } from './certify-lifts';
import { jobSteps } from './do-jobs';
import { faultSteps } from './fault-stories';
import { runFibreDesk } from './fibre/run-fibre-desk';
import { assessmentSteps } from './finance/assessment-steps';
import { breachSteps } from './finance/breach-steps';
import { budgetSteps } from './finance/budget-steps';
import { openBooks } from './finance/open-books';
import { paymentSteps } from './finance/payment-steps';
import { sundrySteps } from './finance/sundry-steps';
import { fitOut } from './fit-out';
import { flyDrones } from './fly-drones';
import { mailSteps } from './helpdesk/mail-stories';
import { setUpHelpdesk } from './helpdesk/set-up-helpdesk';
import { rateFixes, tenantSteps } from './helpdesk/tenant-stories';
import { hotButtonSteps } from './hot-button-steps';
import { importOldCases } from './import-old-cases';
import { importShops } from './import-shops';
import { siteSteps } from './inspect-sites';
import { nameViews } from './name-views';
import { worksSteps } from './order-works';
import { companies, DEMO_PASSWORD, emailOf, everyone } from './people';
import { planningSteps } from './plan-maintenance';
import { setUpEstates } from './set-up-estates';
import { playSteps } from './steps';
import { claimVisits } from './suppliers/claim-visits';
import { repairSteps } from './suppliers/repair-steps';
import { setUpLmu } from './suppliers/set-up-lmu';

const demoSettings = defineSettings<{ loaded: boolean }>('demo', { loaded: false });

/** All or nothing. A store that has a user is left alone. */
export function loadDemoIntoEmptyStore(system: SystemContext): Promise<boolean> {
  return inTransaction(system, async (ctx) => {
    await sql`select pg_advisory_xact_lock(hashtext('demo'))`.execute(ctx.db);
    if (await ctx.db.selectFrom('users').select('id').limit(1).executeTakeFirst()) return false;
    const demo = await setUpEstates(ctx);
    await fitOut(demo);
    await addApprovals(demo);
    await addTemplates(demo);
    await openBooks(demo);
    await setUpHelpdesk(demo);
    await setUpLmu(demo);
    await certifyLifts(demo);
    const steps = [
      await faultSteps(ctx, demo),
      worksSteps(ctx, demo),
      planningSteps(ctx, demo),
      jobSteps(ctx),
      siteSteps(ctx, demo),
      budgetSteps(ctx, demo),
      paymentSteps(ctx, demo),
      sundrySteps(ctx, demo),
      assessmentSteps(ctx, demo),
      mailSteps(ctx),
      tenantSteps(ctx),
      hotButtonSteps(ctx, demo),
      repairSteps(ctx, demo),
      breachSteps(ctx, demo),
    ];
    await playSteps(ctx, demo, steps.flat());
    await rateFixes(ctx);
    await sweepJobs.run(ctx, {});
    await sweepCases.run(ctx, {});
    await importShops(await demo.as('manager'), demo);
    await runFibreDesk(ctx, demo);
    await importOldCases(await demo.as('manager'), demo);
    await claimVisits(demo);
    await nameViews(demo);
    await flyDrones(ctx, demo);
    await administer(ctx, demo);
    await catchUpOnNotifications(ctx);
    await demoSettings.save(ctx, { loaded: true });
    return true;
  });
}

/** The accounts that the sign-in page offers, if this store holds the demo. */
export async function demoSignIn(ctx: SystemContext): Promise<PortalConfig['demo']> {
  if (!(await demoSettings.read(ctx)).loaded) return null;
  const accounts = everyone.map(([key, { designation, kind, company, zone }]) => ({
    email: emailOf(key),
    label: [designation, zone, kind === 'supplier' && companies[company].name].filter(Boolean).join(', '),
  }));
  return { password: DEMO_PASSWORD, accounts };
}
