export * from './order-line-columns';
export * from './order-moves';
export * from './orders';
