import { Modal } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { useBlocker } from 'react-router-dom';

/** The forms that hold something typed. The router allows one blocker, so they share it. */
export const unsavedForms = new Set<object>();

export const discardPrompt = {
  title: 'Discard your changes?',
  okText: 'Discard',
  cancelText: 'Keep editing',
  okButtonProps: { danger: true },
};

export const DISCARD_TEXT = 'What you have entered has not been saved.';

/** Asks before a link, the back button or closing the tab loses unsaved work. The shell draws it once. */
export function UnsavedWorkGuard(): ReactElement {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      unsavedForms.size > 0 && currentLocation.pathname !== nextLocation.pathname,
  );

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (unsavedForms.size > 0) event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);

  return (
    <Modal
      {...discardPrompt}
      width={400}
      zIndex={2000}
      open={blocker.state === 'blocked'}
      onOk={blocker.proceed}
      onCancel={blocker.reset}
    >
      {DISCARD_TEXT}
    </Modal>
  );
}
