import type { Question } from '@precinct/shared-auth';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type ConfirmDialog from './ConfirmDialog';

type Dialog = typeof ConfirmDialog;

const useAsked = create<{ Dialog?: Dialog; question?: Question; answer?: (isYes: boolean) => void }>(
  () => ({}),
);

/** Sign-in does not wait for a dialog that it seldom needs. */
export const loadConfirmDialog = async (): Promise<Dialog> => (await import('./ConfirmDialog')).default;

export async function askToConfirm(question: Question): Promise<boolean> {
  const Dialog = await loadConfirmDialog();
  useAsked.getState().answer?.(false);
  return new Promise((resolve) => {
    function answer(isYes: boolean): void {
      useAsked.setState({}, true);
      resolve(isYes);
    }
    useAsked.setState({ Dialog, question, answer });
  });
}

/** Puts the API client's questions to the user, above any page or form. */
export function Confirmation(): ReactNode {
  const { Dialog, question, answer } = useAsked();
  return Dialog && question && answer && <Dialog question={question} onAnswer={answer} />;
}
