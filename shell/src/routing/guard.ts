import type { PageEntry } from '@precinct/shared-api/federation';
import type { Can, Session } from '@precinct/shared-auth';
import { homePath, homeSection, sectionOf, SUPPLIER_PORTAL } from './sections';

/** Where each unfinished stage of signing in is finished. */
export const STAGE_PAGES: Partial<Record<Session['stage'], string>> = {
  'signed-out': '/login',
  'two-factor': '/two-factor-authentication',
  'new-password': '/change-password',
};

export interface Visitor extends Pick<Session, 'stage' | 'leftByChoice'> {
  isSupplier: boolean;
  can: Can;
}

export interface Address {
  pathname: string;
  search: string;
}

function wantedPage({ pathname, search }: Address): string | undefined {
  const isStagePage = Object.values(STAGE_PAGES).includes(pathname);
  const wanted = isStagePage ? new URLSearchParams(search).get('redirect') : pathname + search;
  return wanted && /^\/[^/\\]/.test(wanted) ? wanted : undefined;
}

/** Sends the visitor to the next stage of signing in, keeping hold of the page that they asked for. */
export function stageRedirect(visitor: Visitor, address: Address): string | undefined {
  const stagePage = STAGE_PAGES[visitor.stage];
  if (stagePage === address.pathname) return undefined;
  const wanted = visitor.leftByChoice && visitor.stage === 'signed-out' ? undefined : wantedPage(address);
  if (stagePage) return wanted ? `${stagePage}?${new URLSearchParams({ redirect: wanted })}` : stagePage;
  return Object.values(STAGE_PAGES).includes(address.pathname)
    ? (wanted ?? homePath(visitor.isSupplier))
    : undefined;
}

export function mayEnter({ isSupplier }: Pick<Visitor, 'isSupplier'>, path: string): boolean {
  const section = sectionOf(path);
  return !section || (section === SUPPLIER_PORTAL) === isSupplier;
}

/** Where to send the visitor instead of this page, if anywhere. */
export function redirectFor(
  page: Pick<PageEntry, 'access' | 'title'>,
  visitor: Visitor,
  address: Address,
): string | undefined {
  const { pathname } = address;
  if (page.access === 'public' && !Object.values(STAGE_PAGES).includes(pathname)) return undefined;
  const toStage = stageRedirect(visitor, address);
  if (toStage || visitor.stage !== 'ready') return toStage;

  const isInside = mayEnter(visitor, pathname);
  if (!isInside && (!visitor.isSupplier || pathname === homePath(false))) return homePath(visitor.isSupplier);
  if (isInside && visitor.can(page.access)) return undefined;
  const section = (isInside && sectionOf(pathname)) || homeSection(visitor.isSupplier);
  return `${section.path}/403-forbidden?${new URLSearchParams({ title: page.title })}`;
}
