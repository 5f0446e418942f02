export const NOTIFICATIONS = '/settings/config-notification';
export const TEMPLATES = `${NOTIFICATIONS}/list`;
export const TRIGGERS = `${NOTIFICATIONS}/event-trigger`;
export const PARAMETERS = `${NOTIFICATIONS}/parameters`;
export const TEXT_MESSAGES = '/settings/text-messages';

/** Where the templates of a contract, or the masters, are listed. */
export const listOf = (contractId: number | null): string =>
  contractId ? `/v2/contract-client/${contractId}/config-notification` : TEMPLATES;

export const addressOf = (contractId: number | null, id: number | 'new'): string =>
  `${contractId ? listOf(contractId) : NOTIFICATIONS}/${id}`;
