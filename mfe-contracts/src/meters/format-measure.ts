/** A reading or a consumption, with thousands marked and no trailing zeros. */
export const formatMeasure = (value: string | number): string =>
  Number(value).toLocaleString('en', { maximumFractionDigits: 3 });
