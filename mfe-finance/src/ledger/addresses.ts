export const LEDGER = '/v2/general-ledger';
export const MANUAL_JOURNALS = '/v2/manual-journals';
export const AGED_PAYABLES = '/v2/aged-payables';
export const MASTER_ACCOUNTS = '/v2/master-gl-account';
export const CONTRACT_ACCOUNTS = `${MASTER_ACCOUNTS}/contracts`;
export const POSTING_RULES = '/v2/posting-rules';
export const EXPORT_FILES = '/v2/navision-file';
export const EXPORT_CONFIG = '/v2/navision-file-config';

export const journalAddress = ({ id }: { id: number }): string => `${LEDGER}/${id}`;
