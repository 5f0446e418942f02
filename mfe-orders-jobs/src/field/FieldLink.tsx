import { Icon } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { FIELD } from './field-address';

export default function FieldLink(): ReactElement {
  const navigate = useNavigate();
  return (
    <Button icon={<Icon name="phone" />} onClick={() => void navigate(FIELD)}>
      My jobs on a phone
    </Button>
  );
}
