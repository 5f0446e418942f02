import type { PageEntry } from '@precinct/shared-api/federation';
import { mayEnter, type Visitor } from '../routing/guard';
import { type Section, sectionOf } from '../routing/sections';

export interface FoundPage {
  title: string;
  detail: string;
  address: string;
}

interface Where {
  viewer: Pick<Visitor, 'isSupplier' | 'can'>;
  section: Section;
  /** The header's choice, whose own pages can then be opened. */
  contractId: number | null;
}

const SHOWN = 6;

function addressOf(
  { paths, contractPath }: PageEntry,
  { viewer, section, contractId }: Where,
): string | undefined {
  const open = paths
    .map((path) => (contractPath && contractId ? path.replace(':id', String(contractId)) : path))
    .filter((path) => !/[:*]/.test(path) && mayEnter(viewer, path));
  return open.find((path) => sectionOf(path) === section) ?? open[0];
}

/** The pages that this user may open and whose title or place holds every word. Those of the menu come first. */
export function findPages(pages: PageEntry[], text: string, where: Where): FoundPage[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const found = pages.flatMap((page) => {
    const { title, access, menu, contractPath } = page;
    const address = addressOf(page, where);
    const place =
      contractPath && where.contractId ? { contract_id: where.contractId, anywhere: true } : undefined;
    if (
      !address ||
      page.unlisted ||
      access === 'public' ||
      access.startsWith('before-') ||
      !where.viewer.can(access, place)
    )
      return [];
    const parent = pages.find(({ paths }) => paths[0] === page.parent);
    const detail = place ? 'The chosen contract' : (menu?.group.title ?? parent?.title ?? '');
    if (!words.every((word) => `${title} ${detail}`.toLowerCase().includes(word))) return [];
    const inTitle = title.toLowerCase().indexOf(words.join(' '));
    return { title, detail, address, rank: (inTitle < 0 ? 4 : Math.min(inTitle, 1) * 2) + (menu ? 0 : 1) };
  });
  return found.sort((a, b) => a.rank - b.rank || a.title.length - b.title.length).slice(0, SHOWN);
}
