import useMessage from 'antd/es/message/useMessage';
import { type ReactElement, useEffect } from 'react';

type Show = ReturnType<typeof useMessage>[0];

let host: Show | undefined;
let shown = 0;
const showing = new Map<string, number>();

function show(type: 'success' | 'warning' | 'error', text: string, seconds: number): void {
  // The same failure from several calls shows once. A key is not used again, because one that is leaving has no timer.
  const key = showing.get(text) ?? (shown += 1);
  showing.set(text, key);
  host?.open({
    type,
    key,
    onClose: () => showing.delete(text),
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
