/** Round numbers from 0 up to the first that reaches `highest`, in at most five steps. */
export function axisMarks(highest: number): number[] {
  if (highest <= 0) return [0, 1];
  const magnitude = 10 ** Math.floor(Math.log10(highest / 5));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 5 >= highest) ?? 10);
  return Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
}
