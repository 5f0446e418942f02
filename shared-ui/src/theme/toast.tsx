import useMessage from 'antd/es/message/useMessage';
import { type ReactElement, useEffect } from 'react';

type Show = ReturnType<typeof useMessage>[0];

let host: Show | undefined;

function show(type: 'success' | 'warning' | 'error', text: string, seconds: number): void {
  // Keyed by its text, so that the same failure from several calls shows once.
  host?.open({
    type,
    key: text,
    duration: seconds,
    content: text,
  });
}

export const toast = {
  success: (text: string): void => show('success', text, 3),
  warning: (text: string): void => show('warning', text, 2),
  danger: (text: string): void => show('error', text, 3),
};

export function ToastHost(): ReactElement {
  const [api, holder] = useMessage({ maxCount: 3 });
  useEffect(() => {
    host = api;
  }, [api]);
  return holder;
}
