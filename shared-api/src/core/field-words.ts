/** What a refusal calls an input, for want of its label: `lines.0.unit_price` is "Lines 1 unit price". */
export function fieldInWords(path: string): string {
  const words = path
    .replace(/\.(\d+)/g, (_, index) => ` ${Number(index) + 1}`)
    .replace(/_id\b/, '')
    .replace(/[._]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
