/** The helpdesk's fixed wording. */
export const caseMessages = {
  sendFailed: "Can't send the case!",
  /** Also for assigning a mail, marking it as unread, and replying. */
  linkFailed: "Can't link case!",
  noEmailActivity: 'Please select Email Related Activity',
} as const;
