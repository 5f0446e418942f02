import { DialogButton } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { RaiseOrderDialog } from './RaiseOrderDialog';

export default function RaiseOrderPart(): ReactElement {
  return (
    <DialogButton label="New order" icon="add" primary>
      {(close) => <RaiseOrderDialog onClose={close} />}
    </DialogButton>
  );
}
