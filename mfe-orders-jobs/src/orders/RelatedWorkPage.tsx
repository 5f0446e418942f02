import { ColumnLayout, Facts, Section, Slot } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { sourceLinks } from './info/source-links';
import { OrderFrame } from './OrderFrame';

export default function RelatedWorkPage(): ReactElement {
  return (
    <OrderFrame>
      {(order) => (
        <ColumnLayout>
          <Section title="Raised for">
            {(order.case_id ?? order.issue_id ?? order.equipment_id) ? (
              <Facts items={sourceLinks(order)} />
            ) : (
              <p className="soft">It names no case, issue or asset.</p>
            )}
          </Section>
          <Slot
            name="order.related"
            props={{ orderId: order.id, contractId: order.contract_id, lft: order.lft }}
          />
        </ColumnLayout>
      )}
    </OrderFrame>
  );
}
