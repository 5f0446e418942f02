import { App, Modal } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { useBlocker } from 'react-router-dom';
import { create } from 'zustand';

/** The forms that hold something typed. The router allows one blocker, so they share it. */
const useUnsavedForms = create<object[]>(() => []);

export const isUnsaved = (form: object): boolean => useUnsavedForms.getState().includes(form);

export function setUnsaved(form: object, unsaved: boolean): void {
  if (isUnsaved(form) === unsaved) return;
  useUnsavedForms.setState(
    (forms) => (unsaved ? [...forms, form] : forms.filter((one) => one !== form)),
    true,
  );
}

export const useHasUnsavedWork = (): boolean => useUnsavedForms((forms) => forms.length > 0);

/** For work that is no `ApiForm` but must not be lost either, such as a secret that is shown only once. */
export function useUnsavedWork(isUnfinished: boolean): void {
  useEffect(() => {
    const work = {};
    setUnsaved(work, isUnfinished);
    return () => setUnsaved(work, false);
  }, [isUnfinished]);
}

const discardPrompt = {
  title: 'Discard your changes?',
  okText: 'Discard',
  cancelText: 'Keep editing',
  okButtonProps: { danger: true },
};

const DISCARD_TEXT = 'What you have entered has not been saved.';

/** For a dialog that is closed with something in it: `onDiscard` runs if the user agrees. */
export function useAskToDiscard(): (onDiscard: () => void) => void {
  const { modal } = App.useApp();
  return (onOk) => void modal.confirm({ ...discardPrompt, content: DISCARD_TEXT, onOk });
}

function Guard(): ReactElement {
  // Read at that moment, because a form that has just saved moves on before the next render.
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      useUnsavedForms.getState().length > 0 && currentLocation.pathname !== nextLocation.pathname,
  );

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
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

/** Asks before a link, the back button or closing the tab loses unsaved work. The shell draws it once. */
export function UnsavedWorkGuard(): ReactElement | null {
  return useHasUnsavedWork() ? <Guard /> : null;
}
