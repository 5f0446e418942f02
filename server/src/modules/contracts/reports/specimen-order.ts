import type { ContractSettings } from '@precinct/shared-api/contracts';
import type { Context, Download } from '../../../platform';
import { printOrder } from './print-order';

export function printSpecimenOrder(ctx: Context, settings: ContractSettings): Promise<Download> {
  return printOrder(ctx, settings, {
    order_number: 'SPECIMEN',
    facts: [
      ['Supplier', 'The supplier'],
      ['Location', 'Zone > Block'],
      ['Work', 'This specimen shows how orders will be printed. It orders nothing.'],
    ],
    lines: [
      {
        sor_code: 'EX-001',
        description: 'An item of work',
        quantity: '2',
        unit_of_measurement: 'each',
        unit_price: '50',
        net_amount: '100',
      },
    ],
    total: '100',
    confirmation: `Issued by ${ctx.actor.name}`,
  });
}
