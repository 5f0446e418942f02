const QUOTE_START = /^(?:On .{1,300}wrote:|-{2,} ?Original Message ?-{2,}|From: .+\r?\n(?:Sent|Date): )/ms;

/** What the sender wrote, without the mail that they quote. */
export function ownWords(text: string): string {
  const [before = ''] = text.slice(0, 20_000).split(QUOTE_START);
  return before.replace(/^>.*$/gm, '').trim() || text.trim();
}

export const shortened = (text: string, max: number): string =>
  text.length > max ? `${text.slice(0, max - 1).toWellFormed()}…` : text;

export const preview = (text: string): string => shortened(ownWords(text).replace(/\s+/g, ' '), 200);

export const replySubject = (subject: string): string =>
  shortened(/^re:/i.test(subject) ? subject : `Re: ${subject}`.trim(), 200);
