/** Plain ASCII, without the characters that UOB would replace, since those would break a file's hash. */
export function bankText(text: string, length: number): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .replaceAll('&', ' and ')
    .replace(/[^A-Za-z0-9()+,./:;?-]+/g, ' ')
    .trim()
    .slice(0, length)
    .trimEnd();
}

/** Our document numbers in a bank's words, which may have lost their hyphens. */
export function numbersIn(text: string, prefix: string): string[] {
  const found = text.matchAll(new RegExp(`(?<![A-Z])${prefix}[- ]?(\\d{4})[- ]?(\\d{5,7})(?!\\d)`, 'gi'));
  return [...new Set([...found].map(([, year, serial]) => `${prefix}-${year}-${serial}`))];
}
