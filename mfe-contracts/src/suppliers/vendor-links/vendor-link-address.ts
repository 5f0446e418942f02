export const VENDOR_LINKS = '/v2/vendor-linking';

export const vendorLinkAddress = ({ id }: { id: number }): string => `${VENDOR_LINKS}/${id}`;
