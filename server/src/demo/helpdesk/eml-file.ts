import MailComposer from 'nodemailer/lib/mail-composer';

export type MadeUpMail = ConstructorParameters<typeof MailComposer>[0];

/** A mail as a mail program would save it. */
export async function emlFile(mail: MadeUpMail): Promise<File> {
  return new File([new Uint8Array(await new MailComposer(mail).compile().build())], 'mail.eml');
}
