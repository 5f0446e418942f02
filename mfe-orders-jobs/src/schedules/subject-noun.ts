export const subjectNoun = ({ is_for_equipment }: { is_for_equipment: boolean }): [string, string] =>
  is_for_equipment ? ['asset', 'assets'] : ['place', 'places'];
