import type { PageDefinition } from '@precinct/shared-api/federation';
import { inEverySection } from './sections';

const bare = { layout: 'bare' } as const;

/** The build reads this too, so that the gate knows the shell's routes. Keep it free of anything but data. */
export const shellPages: PageDefinition[] = [
  {
    ...bare,
    paths: ['/login'],
    title: 'Sign in',
    access: 'public',
    load: () => import(/* webpackMode: 'eager' */ '../sign-in/LoginPage'),
  },
  {
    ...bare,
    paths: ['/uni-login'],
    title: 'Single sign-on',
    access: 'public',
    load: () => import('../sign-in/SingleSignOnPage'),
  },
  {
    ...bare,
    paths: ['/set-up/:token'],
    title: 'Set up Precinct',
    access: 'public',
    load: () => import('../sign-in/SetUpPage'),
  },
  {
    ...bare,
    paths: ['/reset-password'],
    title: 'Reset your password',
    access: 'public',
    load: () => import('../sign-in/ForgotPasswordPage'),
  },
  {
    ...bare,
    paths: ['/reset-password/:token'],
    title: 'Choose a new password',
    access: 'public',
    load: () => import('../sign-in/ResetPasswordPage'),
  },
  {
    ...bare,
    paths: ['/two-factor-authentication'],
    title: 'Two-factor authentication',
    access: 'before-two-factor',
    load: () => import('../sign-in/TwoFactorPage'),
  },
  {
    ...bare,
    paths: ['/change-password'],
    title: 'Your password has expired',
    access: 'before-new-password',
    load: () => import('../sign-in/ExpiredPasswordPage'),
  },
  {
    ...bare,
    paths: ['/privacy_policies.html'],
    title: 'Privacy',
    access: 'public',
    load: () => import('../sign-in/PrivacyPage'),
  },
  {
    ...bare,
    paths: ['/platform'],
    title: 'Choose a section',
    access: 'signed-in',
    load: () => import('../pages/PlatformPage'),
  },
  {
    paths: ['/v2/dashboard'],
    title: 'Dashboard',
    access: 'signed-in',
    menu: { group: { title: '', order: 0 }, order: 0, icon: 'dashboard' },
    load: () => import('../pages/DashboardPage'),
  },
  {
    paths: inEverySection('profile'),
    title: 'Profile',
    access: 'signed-in',
    load: () => import('../profile/ProfilePage'),
  },
  {
    paths: inEverySection('notifications'),
    title: 'Notifications',
    access: 'signed-in',
    load: () => import('../notifications/NotificationsPage'),
  },
  {
    paths: inEverySection('403-forbidden'),
    title: 'No access',
    unlisted: true,
    access: 'signed-in',
    load: () => import('../pages/ForbiddenPage'),
  },
  {
    paths: ['/v2/files/:id', '/supplier-portal/files/:id'],
    title: 'File preview',
    access: 'signed-in',
    load: () => import('../pages/FilePreviewPage'),
  },
  {
    paths: ['/v2/coming-soon', '/supplier-portal/coming-soon'],
    title: 'Coming soon',
    unlisted: true,
    access: 'signed-in',
    load: () => import('../pages/ComingSoonPage'),
  },
  { ...bare, paths: ['/icons'], title: 'Icons', access: 'public', load: () => import('../guide/IconsPage') },
  {
    paths: ['/v2/demo/forms'],
    title: 'Forms',
    unlisted: true,
    access: 'signed-in',
    load: () => import('../guide/FormsPage'),
  },
  {
    paths: ['/v2/demo/buttons'],
    title: 'Buttons',
    unlisted: true,
    access: 'signed-in',
    load: () => import('../guide/ButtonsPage'),
  },
  {
    paths: ['/v2/demo/tabs'],
    title: 'Tabs and pages',
    unlisted: true,
    access: 'signed-in',
    load: () => import('../guide/TabsPage'),
  },
  { paths: ['*'], title: 'Page not found', access: 'signed-in', load: () => import('../pages/NotFoundPage') },
];
