export const orderAddress = ({ id }: { id: number }): string => `/v2/orders/${id}/info`;
