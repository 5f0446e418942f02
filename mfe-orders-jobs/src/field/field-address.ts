export const FIELD = '/field';

export const fieldJobAddress = ({ id }: { id: number }): string => `${FIELD}?job=${id}`;

/** The asset that a QR label stands for. */
export function assetIn(code: string): number | undefined {
  const [, id] = /#\/field\?asset=([1-9]\d{0,8})$/.exec(code) ?? [];
  return id === undefined ? undefined : Number(id);
}
