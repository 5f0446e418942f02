import { Button } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Icon, type IconName } from '../theme/Icon';

interface DialogButtonProps {
  label: string;
  icon?: IconName;
  primary?: boolean;
  /** The dialog, which is drawn only while it is open. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, icon, primary, children }: DialogButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        type={primary ? 'primary' : 'default'}
        icon={icon && <Icon name={icon} />}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
