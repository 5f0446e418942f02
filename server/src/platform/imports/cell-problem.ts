import type { ReadingOption } from '@precinct/shared-api';

/** Why a cell cannot be read, in words that say how to fix it. */
export class CellProblem {
  constructor(
    readonly message: string,
    /** The option that may make it readable. */
    readonly doubt?: ReadingOption,
  ) {}
}

export const quoted = (text: string): string =>
  `"${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}"`;
