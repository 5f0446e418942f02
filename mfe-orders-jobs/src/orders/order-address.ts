export const orderTab = ({ id }: { id: number }, tab: string): string => `/v2/orders/${id}/${tab}`;

export const orderAddress = (order: { id: number }): string => orderTab(order, 'info');
