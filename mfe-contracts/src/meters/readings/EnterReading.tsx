import type { Meter } from '@precinct/shared-api/meters';
import { FormDialog, Icon, messages } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { useUtility } from '../use-utility';
import { ReadingFields } from './ReadingFields';

export function EnterReading({ meter }: { meter: Meter }): ReactElement {
  const { readings } = useUtility();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button type="primary" icon={<Icon name="meter" />} onClick={() => setOpen(true)}>
        Enter a reading
      </Button>
      {isOpen && (
        <FormDialog
          title={`New reading of ${meter.device_tag}`}
          endpoint={readings.create}
          initial={{ metering_device_id: meter.id, kind: 'Normal' }}
          success={messages.added}
          onClose={() => setOpen(false)}
        >
          <ReadingFields meter={meter} />
        </FormDialog>
      )}
    </>
  );
}
