export * from './order-moves';
export * from './orders';
