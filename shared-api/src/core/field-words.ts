/** Words of a field's name that are written in capitals. */
export const abbreviations =
  'ap bic dorj fm gl gst imap kpi ld lmu nlt pv qr sftp sla sms smtp sor sso uen url'.split(' ');

/** What a refusal calls an input, for want of its label: `lines.0.unit_price` is "Lines 1 unit price". */
export function fieldInWords(path: string): string {
  const words = path
    .replace(/\.(\d+)/g, (_, index) => ` ${Number(index) + 1}`)
    .replace(/_id\b/, '')
    .split(/[._]/)
    .map((word) => (abbreviations.includes(word) ? word.toUpperCase() : word))
    .join(' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
