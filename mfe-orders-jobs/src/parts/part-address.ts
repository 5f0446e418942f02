export const REPLACEMENTS = '/v2/parts-replacement';
export const REPLACED_PARTS = `${REPLACEMENTS}/parts`;
export const PART_LOCATIONS = `${REPLACEMENTS}/locations`;

export const replacementAddress = ({ id }: { id: number }): string => `${REPLACEMENTS}/${id}`;
