import { countUnsent, useProfile } from '@precinct/shared-auth';
import { formatCount, Icon } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { FIELD } from './field-address';

export default function FieldLink(): ReactElement {
  const navigate = useNavigate();
  const userId = useProfile().id;
  const [unsent, setUnsent] = useState(0);
  useEffect(() => void countUnsent(userId).then(setUnsent), [userId]);
  return (
    <Button danger={unsent > 0} icon={<Icon name="phone" />} onClick={() => void navigate(FIELD)}>
      My jobs on a phone{unsent > 0 && `: ${formatCount(unsent, ['change', 'changes'])} to send`}
    </Button>
  );
}
