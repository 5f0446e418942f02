import { Icon } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';

/** In a narrow window the side menu folds away behind this. The style sheet shows it while this is expanded. */
export function MenuButton(): ReactElement {
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);
  // Going anywhere closes it.
  if (openedAt !== undefined && openedAt !== key) setOpenedAt(undefined);
  const isOpen = openedAt === key;

  useEffect(() => {
    if (!isOpen) return;
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      setOpenedAt(undefined);
      button.current?.focus();
    };
    document.addEventListener('keydown', closeOnEscape);
    return () => document.removeEventListener('keydown', closeOnEscape);
  }, [isOpen]);

  return (
    <nav className="menu-button" aria-label="Menu button">
      <Button
        ref={button}
        type="text"
        size="large"
        aria-label="Menu"
        aria-expanded={isOpen}
        icon={<Icon name={isOpen ? 'close' : 'menu'} size={19} />}
        onClick={() => setOpenedAt(isOpen ? undefined : key)}
      />
      {isOpen && <div className="menu-backdrop" aria-hidden onClick={() => setOpenedAt(undefined)} />}
    </nav>
  );
}
