import type { MenuPlace, PageEntry } from '@precinct/shared-api/federation';
import { mayEnter, type Visitor } from './guard';
import { type Section, sectionOf, sections } from './sections';

export interface MenuItem extends MenuPlace {
  /** The page's id, which is its first path. */
  id: string;
  title: string;
  path: string;
}

type Viewer = Pick<Visitor, 'isSupplier' | 'can'>;

export function pathIn(section: Section, { paths }: PageEntry): string | undefined {
  return paths.find((path) => sectionOf(path) === section);
}

/** The pages of a section that this user may open, in menu order. */
export function menuOf(section: Section, pages: PageEntry[], viewer: Viewer): MenuItem[] {
  const items = pages.flatMap((page) => {
    const path = pathIn(section, page);
    const isOffered =
      page.menu &&
      path &&
      mayEnter(viewer, path) &&
      viewer.can(page.access) &&
      viewer.can(page.menu.access ?? page.access);
    return isOffered && page.menu ? [{ ...page.menu, id: page.paths[0], title: page.title, path }] : [];
  });
  return items.sort((a, b) => a.group.order - b.group.order || a.order - b.order);
}

export function sectionsOpenTo(viewer: Viewer, pages: PageEntry[]): Section[] {
  return sections.filter((section) => menuOf(section, pages, viewer).length > 0);
}
