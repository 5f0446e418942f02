export const BILLABLE_ORDERS_PAGE = '/v2/ap-invoice/to-invoice';

export const invoiceAddress = ({ id }: { id: number }): string => `/v2/ap-invoice/${id}`;
export const orderAddress = (id: number): string => `/v2/orders/${id}/info`;
