import { finderOf, ofOwner, type SystemContext } from '../../../platform';

type IdOf = (name: string | undefined, field: string) => number | undefined;

export function idFinder<Item extends { id: number }>(
  items: Item[],
  noun: string,
  namesOf: (item: Item) => (string | null)[],
): IdOf {
  const finder = finderOf(items, noun, namesOf);
  return (name, field) => (name === undefined ? undefined : finder.require(name, field).id);
}

/** Finds what the files of standards and of programmes both name. */
export async function modesAndChecklists(
  { db }: SystemContext,
  contractId: number | null,
): Promise<{ modeId: IdOf; checklistId: IdOf }> {
  const modes = await db.selectFrom('recurring_modes').select(['id', 'name']).execute();
  const checklists = await db
    .selectFrom('checklist_templates')
    .select(['id', 'name'])
    .where(ofOwner(contractId))
    .execute();
  return {
    modeId: idFinder(modes, 'recurring mode', ({ name }) => [name]),
    checklistId: idFinder(checklists, contractId ? 'checklist' : 'master checklist', ({ name }) => [name]),
  };
}
