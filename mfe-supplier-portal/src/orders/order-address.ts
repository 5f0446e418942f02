export const ORDERS_PAGE = '/supplier-portal/orders';

export const orderAddress = ({ id }: { id: number }): string => `${ORDERS_PAGE}/${id}`;
