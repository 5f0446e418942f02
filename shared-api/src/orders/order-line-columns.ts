/** How an order's lines read. Staff and the supplier see the same table. */
export const orderLineColumns = [
  { key: 'sor_code', label: 'Rate', width: 90 },
  { key: 'description', label: 'Work' },
  { key: 'quantity', label: 'Quantity', kind: 'number', width: 80 },
  { key: 'unit_of_measurement', label: 'Unit', width: 70 },
  { key: 'qty_delivered', label: 'Delivered', kind: 'number', width: 90 },
  { key: 'unit_price', label: 'Unit price', kind: 'money', width: 110 },
  { key: 'net_amount', label: 'Amount', kind: 'money', width: 120 },
] as const;

export const variationLineColumns = [
  { key: 'description', label: 'Work' },
  { key: 'previous_quantity', label: 'Before', kind: 'number', width: 80 },
  { key: 'quantity', label: 'After', kind: 'number', width: 80 },
  { key: 'unit_of_measurement', label: 'Unit', width: 70 },
  { key: 'unit_price', label: 'Unit price', kind: 'money', width: 110 },
  { key: 'amount_change', label: 'Change', kind: 'money', width: 120 },
] as const;
