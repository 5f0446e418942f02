/** Why a cell cannot be read, in words that say how to fix it. */
export class CellProblem {
  constructor(readonly message: string) {}
}

export const quoted = (text: string): string =>
  `"${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}"`;
