import { type Order, ordersApi } from '@precinct/shared-api/orders';
import { fetchFile } from '@precinct/shared-auth';
import { Button, Skeleton } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';
import { OrderFrame } from '../OrderFrame';

const FRAME = { flex: 1, minHeight: 0, border: '1px solid var(--border-soft)', borderRadius: 8 };

function PrintedOrder({
  order: { id, order_number },
  retry,
}: {
  order: Order;
  retry: () => void;
}): ReactElement {
  const [file, setFile] = useState<{ url?: string; problem?: string }>({});
  useEffect(() => {
    let isShown = true;
    let url: string | undefined;
    fetchFile(ordersApi.pdf, { id }).then(
      ({ blob }) => {
        if (!isShown) return;
        url = URL.createObjectURL(blob);
        setFile({ url });
      },
      ({ message }: Error) => setFile({ problem: message }),
    );
    return (): void => {
      isShown = false;
      if (url) URL.revokeObjectURL(url);
    };
  }, [id]);

  if (file.url)
    return <iframe style={FRAME} src={`${file.url}#navpanes=0`} title={`${order_number} as printed`} />;
  if (file.problem === undefined) return <Skeleton active title={false} />;
  return (
    <div className="notice" role="alert">
      {file.problem}
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}

export default function PreviewPage(): ReactElement {
  const [attempt, setAttempt] = useState(0);
  return (
    <OrderFrame>
      {(order) => (
        <PrintedOrder
          key={`${order.version} ${attempt}`}
          order={order}
          retry={() => setAttempt(attempt + 1)}
        />
      )}
    </OrderFrame>
  );
}
