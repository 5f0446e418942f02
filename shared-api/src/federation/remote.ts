import type { PageEntry, PartEntry } from './manifest';
import type { Slots } from './slots';

type Loader<Props> = () => Promise<{ default: (props: Props) => unknown }>;

export interface PageDefinition extends PageEntry {
  load: Loader<Record<string, never>>;
}

export type PartDefinition = {
  [Slot in keyof Slots]: PartEntry & { slot: Slot; load: Loader<Slots[Slot]> };
}[keyof Slots];

/**
 * The default export of a remote's `src/remote.ts`. The build writes it, without the loaders, to
 * `remote.json`; the shell calls a loader only when its page or part is needed.
 */
export interface RemoteDefinition {
  title: string;
  pages: PageDefinition[];
  parts?: PartDefinition[];
  /** The ids of parts that are dropped on purpose, with the agreement of the remotes that showed them. */
  retiredParts?: string[];
  redirects?: Record<string, string>;
}
