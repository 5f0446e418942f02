import { type RoomInventorySet, roomInventorySetsApi } from '@precinct/shared-api/contracts';
import { fieldsOf, Icon, type ListColumn, NumberInput, ResourceList } from '@precinct/shared-ui';
import { Button, Flex, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { ContractFrame } from '../client-contracts/ContractFrame';

const columns: ListColumn<RoomInventorySet>[] = [
  { key: 'name', width: 240 },
  { key: 'summary', width: 400, grow: true },
];

const Field = fieldsOf(roomInventorySetsApi.create);
const NEW_ITEM = { name: '', quantity: 1 };
const REQUIRED = [{ required: true, message: 'Required' }];

function ItemRows(): ReactElement {
  return (
    <Form.List name="items">
      {(rows, { add, remove }) => (
        <Form.Item label="Items and quantities" required>
          {rows.map(({ key, name: at }) => (
            <Flex key={key} gap={8}>
              <Form.Item name={[at, 'name']} rules={REQUIRED} style={{ flex: 1, marginBottom: 8 }}>
                <Input aria-label={`Item ${at + 1}`} autoComplete="off" />
              </Form.Item>
              <Form.Item name={[at, 'quantity']} rules={REQUIRED} style={{ width: 110, marginBottom: 8 }}>
                <NumberInput aria-label={`Quantity of item ${at + 1}`} />
              </Form.Item>
              <Button
                type="text"
                aria-label={`Remove item ${at + 1}`}
                disabled={rows.length === 1}
                icon={<Icon name="close" />}
                onClick={() => remove(at)}
              />
            </Flex>
          ))}
          <Button icon={<Icon name="add" />} onClick={() => add(NEW_ITEM)}>
            Add an item
          </Button>
        </Form.Item>
      )}
    </Form.List>
  );
}

export default function InventorySetsPage(): ReactElement {
  return (
    <ContractFrame>
      {({ id: contract_id }) => (
        <ResourceList
          name="inventory-sets"
          resource={roomInventorySetsApi}
          params={{ contract_id }}
          columns={columns}
          empty="A set lists what one kind of room should hold. Add one, then apply it to each such room."
          initial={{ contract_id, items: [NEW_ITEM] }}
          fields={() => (
            <>
              <Field name="name" label="Name" required />
              <ItemRows />
            </>
          )}
        />
      )}
    </ContractFrame>
  );
}
